version: 1
id: pz7rdc2g
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  contract: solo-E
  hands:
  - EK SK G9 GU H8 S7 EZ EU
  - G7 GZ G8 HU GO HK EA S8
  - H9 GK SZ H7 E9 HZ GA E7
  - SO S9 HA SU EO HO E8 SA
  declarer: 3
  play: G9 G7 GA E8 EO EK HU E7 HO EZ GO E9 GZ GK SU GU H8 HK H7 HA
  seat: 2
  suit: gras
  proof: {deals: 560}
