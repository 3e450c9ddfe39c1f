version: 1
id: pqz64n4m
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1240
question:
  ask: sure-voids
  contract: solo-E
  hands:
  - EA GO EZ E9 E7 HO EU G8
  - HZ SU H9 G9 GU S8 GZ S7
  - E8 GA H7 SK S9 H8 HA SA
  - EK SO G7 SZ HK EO GK HU
  declarer: 0
  play: GO SU E8 EK EU GU HA SO G7 G8 GZ GA SA SZ EA S7 E7 HZ SK HU
  seat: 3
  suit: gras
  proof: {deals: 20}
