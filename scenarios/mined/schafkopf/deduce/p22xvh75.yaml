version: 1
id: p22xvh75
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1240
question:
  ask: sure-voids
  contract: solo-G
  hands:
  - S7 S9 G7 SO H9 GZ H7 HZ
  - GU HO GO EO HU G9 GA SU
  - EZ HK EK H8 SA E9 EU HA
  - G8 E8 GK SK S8 SZ E7 EA
  declarer: 1
  play: H7 GA H8 E7 EO EU G8 G7 GO E9 GK GZ HO EK E8 SO GU HK S8 S7
  seat: 0
  suit: eichel
  proof: {deals: 10}
