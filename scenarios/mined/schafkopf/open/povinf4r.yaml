version: 1
id: povinf4r
game: schafkopf
kind: open
themes: [taking-the-trick]
difficulty: hard
rating: 1540
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - S8 G8 SU S9 H7 EK EZ GZ
  - GO HA G7 SA H8 HK S7 HU
  - G9 EA HO E9 E8 HZ SO EO
  - H9 GK SK SZ GU EU E7 GA
  declarer: 1
  kontras: [2]
  play: G8 G7 G9 GA EU H7 H8 SO EA E7 EK HA HU
  target: 61
  proof:
    lines:
    - EO H9 SU HO GU S8 GO SA E8 SZ S9 S7 E9 SK EZ GK GZ HK HZ
    - HO H9 SU EO GU EZ HK HZ SZ S8 GO SA E8 SK S9 S7 E9 GK GZ
    - HO H9 SU EO GU EZ HK E9 SK S8 S7 HZ SZ S9 GO SA E8 GK GZ
    - HO H9 SU EO GU EZ HK E9 SK S8 S7 E8 SZ GZ GO SA HZ GK S9
    - HO H9 SU EO GU EZ HK E8 SK S8 S7 HZ SZ S9 GO SA E9 GK GZ
    - HO H9 SU EO GU EZ HK E8 SK S8 S7 E9 SZ GZ GO SA HZ GK S9
    - HO H9 SU HZ GU S8 GO SA E8 SZ S9 S7 E9 SK EZ GK GZ HK EO
    - HO H9 SU E9 GU EZ SA SZ S8 S7 HZ E8 GK S9 HK GO EO SK GZ
    - HO H9 SU E8 GU EZ SA SZ S8 S7 HZ E9 GK S9 HK GO EO SK GZ
    - HZ GU SU SK S8 SA E8 S7 E9 SZ S9 H9 EZ GO EO HO GK GZ HK
