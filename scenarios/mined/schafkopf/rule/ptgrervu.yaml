version: 1
id: ptgrervu
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: HZ GU H9 EU G7 HU SZ SK
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - HO E7 GK G9 S9 H8 G8 EO
  - HZ GU H9 EU G7 HU SZ SK
  - SO EZ E9 GZ S8 HA EA SA
  - E8 GA S7 HK H7 SU GO EK
