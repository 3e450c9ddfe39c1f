version: 1
id: pheg7i6e
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  contract: sauspiel-S
  hands:
  - HU HZ S8 HO HK SU H9 GA
  - G8 E8 G9 GK EO H8 SO S7
  - GO SA EZ S9 G7 H7 E9 SK
  - EA EU SZ GU E7 HA EK GZ
  declarer: 0
  play: SU H8 H7 GU SZ S8 S7 SA GO EU HZ EO E8 EZ E7 GA S9 EK H9 SO
  seat: 3
  suit: schellen
  proof: {deals: 350}
