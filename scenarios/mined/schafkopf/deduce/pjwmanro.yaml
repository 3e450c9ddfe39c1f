version: 1
id: pjwmanro
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-S
  hands:
  - E8 EO EU SZ EA H9 SO S7
  - GZ EK H7 HA GU S9 S8 G8
  - GK HK GO H8 E9 HU SU SK
  - HZ HO GA EZ G7 G9 E7 SA
  declarer: 0
  play: EO H7 H8 HZ EU HA GO HO SK SA SZ S8 GA EA G8 GK EZ E8 EK E9
  seat: 1
  who: 0
  proof: {deals: 700}
