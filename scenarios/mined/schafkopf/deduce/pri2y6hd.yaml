version: 1
id: pri2y6hd
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1150
question:
  ask: sure-voids
  contract: sauspiel-S
  hands:
  - H7 S8 G8 EO SA SU SZ E7
  - EA HO SO E8 E9 GZ EK H8
  - HU SK S9 S7 EU HK H9 HZ
  - GA EZ GO G9 HA GU GK G7
  declarer: 2
  play: EO H8 HZ GU SU SO H9 HA EA HK EZ E7 HU GO H7 HO GA G8 GZ S7
  seat: 0
  suit: trump
  proof: {deals: 20}
