version: 1
id: p7juogvi
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1250
question:
  ask: price
  contract: wenz
  hand: HZ SK SA EU EA HA E7 GU
  points: 99
  tricks: 7
  kontras: 0
  traps: [wenz-needs-three-runners]
origin:
  hands:
  - E8 E9 EO SO HU H7 GK G7
  - G8 S7 GZ H9 H8 GA G9 EK
  - SU EZ S9 HO GO HK S8 SZ
  - HZ SK SA EU EA HA E7 GU
  declarer: 3
  play: H7 H8 HO HA EU HU S7 SU SA SO H9 S8 EA E8 EK EZ HZ G7 G8 HK E7 E9 GA SZ EO GZ S9 GU SK GK G9 GO
