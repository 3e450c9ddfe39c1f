version: 1
id: pyj6bfy5
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: hard
rating: 1510
question:
  ask: sure-voids
  contract: solo-S
  hands:
  - HK HZ SO HA E9 EO G8 G9
  - S8 GK SK G7 EK S7 SA SU
  - H7 H9 EA H8 E8 EU EZ E7
  - S9 GA HU GZ HO GO GU SZ
  declarer: 3
  play: HA EK H7 SZ GO EO SA EU E9 S7 E7 S9
  seat: 0
  suit: trump
  proof: {deals: 252}
