version: 1
id: pbwv7n63
game: schafkopf
kind: open
themes: [what-to-keep]
difficulty: easy
rating: 850
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - GU HU SU G8 HZ G7 H8 HO
  - EU HA E7 S7 GO SO EK S8
  - EA HK H9 GA E8 GZ SA S9
  - H7 EZ E9 G9 EO GK SK SZ
  declarer: 0
  play: SU HA H9 EO G9 G7 E7 GA HK H7 H8 EU EK EA E9 G8 SA SK HZ S7 HU SO
  target: 61
  proof:
    lines:
    - E8 SZ S8 S9 GK HO GU GO GZ EZ
    - GZ EZ GO E8 SZ GU S8 S9 GK HO
    - S9 EZ GO E8 SZ GU S8 GZ GK HO
    - S9 EZ GO GZ SZ GU S8 E8 GK HO
