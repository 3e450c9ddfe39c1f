version: 1
id: pnztrrex
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - E7 G7 H7 HO EZ H8 S8 SK
  - SA HA SO H9 HZ S9 S7 HK
  - EK GK SZ G9 SU GU EA EU
  - HU E9 GO G8 EO E8 GZ GA
  declarer: 3
  play: E7 HA EA
  traps: [trump-follows-its-suit]
