version: 1
id: pbpalytz
game: schafkopf
kind: open
themes: [going-high]
difficulty: medium
rating: 1050
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - S7 H7 SK SU EO EZ S9 EU
  - HZ EK SZ S8 HO G8 G7 G9
  - EA HK H9 E8 SA SO GK GA
  - HA GO GZ H8 E7 E9 GU HU
  declarer: 3
  play: S7 S8 SA HA HU H7 HO H9 G7 GA GZ SU S9 SZ EA H8 GU
  target: 61
  proof:
    lines:
    - EO HZ SO EU G8 HK GO E7 EZ EK E8 SK G9 GK E9
    - EO HZ SO EZ EK E8 E7 SK G8 HK E9 GK GO EU G9
    - EO HZ SO SK G8 E8 GO E7 EZ EK HK GK E9 EU G9
    - EU HZ SO GK E7 SK G8 HK GO EO EK EZ G9 E8 E9
