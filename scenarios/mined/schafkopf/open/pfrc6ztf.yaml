version: 1
id: pfrc6ztf
game: schafkopf
kind: open
themes: [what-to-keep]
difficulty: easy
rating: 690
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - H9 S7 SZ G8 EZ GK EA EK
  - SK E7 HA H7 GZ S9 S8 SU
  - GA H8 HZ HO EU E8 EO G9
  - G7 GU SO GO SA HU E9 HK
  declarer: 2
  kontras: [3]
  play: H9 H7 H8 HK E9 EA E7 E8 G8 GZ GA G7 EO HU SZ SU EU SO S7 HA GO GK SK
  target: 61
  proof:
    lines:
    - HO GU EK S8 HZ SA EZ S9 G9
    - HZ SA EZ S8 HO G9 GU EK S9
    - HZ SA EZ S8 G9 GU EK S9 HO
