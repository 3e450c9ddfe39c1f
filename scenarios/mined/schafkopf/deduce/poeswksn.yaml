version: 1
id: poeswksn
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - HA SZ H7 G9 SU EA H8 HZ
  - S9 EZ GZ H9 SA E9 G7 HU
  - HK GK GA HO E7 SK EU E8
  - GO EK S7 SO GU EO S8 G8
  declarer: 0
  play: H7 H9 HK GU S7 SZ SA SK HU EU GO H8 G8 G9 GZ GA GK S8 HA G7
  seat: 3
  proof: {deals: 1680}
