version: 1
id: p5uhkaqf
game: schafkopf
kind: open
themes: [making-a-void]
difficulty: medium
rating: 1290
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - SK S7 HA HU HO G8 E7 EU
  - GO H7 SO S8 SU E8 EK SA
  - GA G7 HZ GZ EA H8 S9 G9
  - SZ HK E9 H9 EO GU EZ GK
  declarer: 1
  play: E7 E8 EA E9 H8 H9 HU SO SU HZ GU HA EZ
  target: 61
  proof:
    lines:
    - HO EK S9 S7 SA GA SZ GO G7 EO EU HK SK H7 G9 GK G8 S8 GZ
    - EU EK S9 S7 SA GA SZ GO G7 EO HO HK SK H7 G9 GK G8 S8 GZ
    - G8 EK S9 SZ SK SA GA H7 G7 HK HO S7 S8 GZ EO GK EU GO G9
    - G8 EK S9 SZ S7 SA GA H7 G7 HK HO EU GO G9 EO GK SK S8 GZ
    - G8 EK S9 SZ S7 SA GA H7 G7 HK HO SK S8 G9 GK EU GO GZ EO
    - G8 EK S9 SZ S7 SA GA H7 G7 HK EU HO GO G9 EO GK SK S8 GZ
    - G8 EK S9 SZ S7 SA GA H7 G7 HK EU SK S8 G9 GK HO GO GZ EO
    - SK EK S9 SZ S7 SA GA H7 G7 HK EU HO GO G9 EO GK G8 S8 GZ
    - S7 EK S9 SZ SK SA GA H7 G7 HK EU HO GO G9 EO GK G8 S8 GZ
