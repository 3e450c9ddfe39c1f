version: 1
id: pis5nhkw
game: schafkopf
kind: open
themes: [trump-in-defence]
difficulty: medium
rating: 1160
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - SA GU SO G8 GK GO G9 H8
  - HZ E9 HA EK EZ EA S8 H9
  - SU HU GZ SK G7 S7 HO EO
  - H7 E7 EU SZ HK GA S9 E8
  declarer: 0
  play: GU HZ HO H7 G7 GA G8 HA EA GZ E7 H8 GO H9 EO HK
  target: 61
  proof:
    lines:
    - HU EU SO S8 SA E9 SK SZ G9 EK SU E8 S7 S9 GK EZ
    - HU EU SO S8 SA E9 SK SZ G9 EK S7 E8 GK EZ SU S9
    - HU EU SO S8 SA E9 S7 S9 G9 EK SU E8 SK SZ GK EZ
    - HU EU SO S8 SA E9 S7 S9 G9 EK SK SZ GK EZ SU E8
    - SU EU SO S8 SA E9 SK SZ G9 EK HU E8 S7 S9 GK EZ
    - SU EU SO S8 SA E9 SK SZ G9 EK S7 E8 GK EZ HU S9
    - SU EU SO S8 SA E9 S7 S9 G9 EK HU E8 SK SZ GK EZ
    - SU EU SO S8 SA E9 S7 S9 G9 EK SK SZ GK EZ HU E8
    - SK SZ SA S8 G9 EK SU EU S9 GK E9 S7 E8 SO EZ HU
    - S7 S9 SA S8 G9 EK SU EU SZ GK E9 SK E8 SO EZ HU
