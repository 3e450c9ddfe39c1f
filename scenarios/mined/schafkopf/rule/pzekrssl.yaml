version: 1
id: pzekrssl
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 950
question:
  ask: price
  contract: solo-E
  hand: EK EU EO E8 HU SA SO SK
  points: 56
  tricks: 4
  kontras: 0
  traps: [runners-skip-gaps]
origin:
  hands:
  - GK E9 SU SZ S8 H7 GO EZ
  - GU S7 H9 GA G7 E7 H8 G8
  - HA HK EA HZ GZ G9 S9 HO
  - EK EU EO E8 HU SA SO SK
  declarer: 3
  play: H7 H8 HK EK EO E9 E7 EA HU EZ GU HO HA E8 SU H9 GK G7 G9 SK S8 S7 S9 SA EU GO GA GZ SZ G8 HZ SO
