version: 1
id: piovzsg7
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - GO H7 SK H9 G8 HZ EU E9
  - EO GU E8 H8 S8 S9 SU SZ
  - GZ HU EZ GK EA S7 G9 SO
  - HK EK E7 SA G7 HO HA GA
  declarer: 0
  play: EU H8 SO HO HK H7 SU HU S7 SA SK S8 HA H9 GU EA E8 EZ EK E9
  seat: 1
  proof: {deals: 700}
