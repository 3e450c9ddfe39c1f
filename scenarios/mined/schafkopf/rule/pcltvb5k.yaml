version: 1
id: pcltvb5k
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1090
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - E7 SK GZ S8 SU HZ EK S9
  - G7 HU SZ GU H9 GO EA E9
  - HO HA SA H8 E8 H7 GA GK
  - EZ S7 EO EU SO G8 HK G9
  declarer: 2
  play: E7 EA E8 EZ GO H7 EO HZ S7 S8 SZ SA HO HK SU
  traps: [suit-before-rank]
