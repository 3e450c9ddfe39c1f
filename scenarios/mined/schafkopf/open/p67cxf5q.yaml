version: 1
id: p67cxf5q
game: schafkopf
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1240
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - HU EZ EU GZ HZ GU SZ EA
  - HO SO S7 HA G8 EO E7 S9
  - SU H9 GK GA S8 G9 GO E8
  - E9 G7 H8 SK H7 HK EK SA
  declarer: 1
  play: EU EO H9 H7 HO GO HK HZ E8 E9 EA E7 GU HA SU H8
  target: 61
  proof:
    lines:
    - HU SO S8 SK S7 GK SA SZ G7 GZ G8 GA G9 EK EZ S9
    - EZ G8 S8 EK HU SO G9 G7 S7 GK SA SZ SK GZ S9 GA
    - EZ G8 S8 EK GZ SO G9 G7 S7 GA SA SZ SK HU S9 GK
    - EZ G8 S8 EK SZ S7 GA SA G7 GZ S9 G9 HU SO GK SK
    - GZ G8 GA G7 S8 SA SZ S7 EK EZ S9 G9 HU SO GK SK
    - SZ S7 S8 SA G7 GZ G8 GA G9 EK EZ SO S9 GK SK HU
