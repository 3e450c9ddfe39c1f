version: 1
id: psumbwde
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1150
question:
  ask: sure-voids
  contract: solo-E
  hands:
  - E9 E7 SZ HK HZ EO EU G8
  - GU SO GO EZ HO G9 SU EK
  - EA E8 H7 HA SA GZ H8 S7
  - G7 GA S9 GK H9 SK HU S8
  declarer: 1
  play: G8 G9 GZ GA S8 SZ EZ S7 GO E8 HU E7 HO EA H9 EO HK EK H7 S9
  seat: 2
  suit: gras
  proof: {deals: 10}
