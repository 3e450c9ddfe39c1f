version: 1
id: pboear2d
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1240
question:
  ask: sure-voids
  contract: sauspiel-S
  hands:
  - GK G9 E7 HU S7 GZ G8 H8
  - S8 E8 HO EA SA EU HA H7
  - EK E9 SK SO EO GU HZ H9
  - SU SZ G7 GO EZ GA HK S9
  declarer: 2
  play: S7 SA SK S9 HO H9 GO H8 GA G8 HA EK EU HZ HK HU H7 GU SU E7
  seat: 3
  suit: schellen
  proof: {deals: 20}
