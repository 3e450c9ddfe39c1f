version: 1
id: pafyvse6
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1150
question:
  ask: sure-voids
  contract: sauspiel-G
  hands:
  - EO HZ E9 EZ EK G8 E7 SU
  - H9 G7 SA SZ S8 SK S9 GA
  - HO SO G9 E8 S7 GU EU GK
  - GO HA HU H7 GZ HK EA H8
  declarer: 3
  play: G8 GA G9 GZ H9 GU GO SU H7 HZ G7 EU GK H8 EO S8 E7 SZ E8 EA
  seat: 2
  suit: schellen
  proof: {deals: 20}
