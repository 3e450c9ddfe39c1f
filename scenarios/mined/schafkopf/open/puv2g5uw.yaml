version: 1
id: puv2g5uw
game: schafkopf
kind: open
themes: [holding-back]
difficulty: easy
rating: 950
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - EO S7 HZ HO G8 GA H9 EZ
  - S9 HK GU E9 HU SO EU E8
  - GO HA SK SA E7 G9 H7 S8
  - G7 GZ H8 SZ EK EA SU GK
  declarer: 0
  play: EO HK H7 SU H9 HU HA H8 E8 E7 EA EZ G7 GA GU G9 E9
  target: 61
  proof:
    lines:
    - GO EK S7 S8 SZ HZ S9 G8 SO SA GK EU SK GZ HO
    - SA EK S7 SZ HZ S9 S8 G8 EU SK GK SO GO GZ HO
    - SK EK S7 GZ G8 EU GO SA SZ HZ S9 HO SO S8 GK
    - SK EK S7 GZ G8 EU SA S9 S8 SZ HZ HO SO GO GK
    - SK EK S7 GZ G8 EU S8 S9 SA SZ HZ HO SO GO GK
    - S8 EK S7 SZ HZ S9 SA G8 EU SK GK SO GO GZ HO
    - S8 EK S7 SZ HZ S9 SK G8 EU GO GK SA GZ HO SO
    - S8 EK S7 SZ HZ S9 SK G8 EU SA GK SO GO GZ HO
