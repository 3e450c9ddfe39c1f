version: 1
id: phr4qxqv
game: schafkopf
kind: open
themes: [smearing]
difficulty: easy
rating: 920
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - H7 S8 SU HU H9 S7 SO E7
  - SZ HA GK EK SK E9 GZ GO
  - EU G7 HK G8 HO GU H8 G9
  - HZ EA E8 SA S9 EZ EO GA
  declarer: 0
  play: SU HA GU EO HZ H7 GO H8 E9 HK EA E7 G7 GA S7 GK SA S8
  target: 61
  proof:
    lines:
    - SZ EU HO S9 H9 EK G8 EZ HU GZ SO SK G9 E8
    - SZ EU HO S9 H9 GZ G8 EZ HU EK SO SK G9 E8
    - SZ EU HO S9 H9 SK G8 EZ HU GZ SO EK G9 E8
    - SK G8 EZ H9 EK EU G9 E8 SO GZ HU SZ HO S9
