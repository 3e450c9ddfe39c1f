version: 1
id: pn6tq6ha
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  contract: solo-H
  hands:
  - HO S7 G7 E8 S8 SK EU SO
  - S9 GU EK SU E9 GK HK HU
  - GA EA G8 HA EZ E7 GZ SZ
  - H7 H8 HZ SA EO G9 H9 GO
  declarer: 3
  play: E8 E9 E7 G9 EK EZ H7 EU G7 GK G8 HZ
  seat: 0
  who: 3
  proof: {deals: 199584}
