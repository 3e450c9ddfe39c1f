version: 1
id: pyqwxp2w
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1240
question:
  ask: sure-voids
  contract: sauspiel-S
  hands:
  - G9 GZ GA SA G8 EO HZ G7
  - S9 GU E8 EA SO GK HA E7
  - E9 SU S8 H7 HO H8 EZ H9
  - HU SZ HK SK EU GO EK S7
  declarer: 2
  play: EO GU H7 HK HZ HA HO GO SZ SA S9 S8 GA GK EZ HU EK GZ E7 E9
  seat: 1
  suit: trump
  proof: {deals: 20}
