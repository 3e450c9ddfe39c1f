version: 1
id: px2uspg5
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  contract: sauspiel-S
  hands:
  - E8 EZ EA HK GU E7 GZ S8
  - GO G7 G9 GA SA E9 SO GK
  - G8 HZ S9 SK EU EO S7 SU
  - EK HA SZ H9 H8 HU HO H7
  declarer: 3
  play: S8 SA S7 SZ GO EO H7 HK S9 EK GZ SO
  seat: 3
  suit: schellen
  proof: {deals: 252252}
