version: 1
id: pcurbvzj
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  contract: solo-S
  hands:
  - EO SU GK S9 S7 SO GA SK
  - G8 HA SA H9 GO S8 HZ EU
  - H8 EA HK SZ GU GZ E9 HU
  - G9 E8 HO H7 G7 E7 EZ EK
  declarer: 0
  play: EO S8 HU HO SU SA GU EZ EA E7 SK EU HA H8 H7 S7
  seat: 2
  suit: eichel
  proof: {deals: 570}
