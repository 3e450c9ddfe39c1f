version: 1
id: pwaeizf4
game: schafkopf
kind: hidden
themes: [drawing-trumps]
difficulty: medium
rating: 1340
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - SA EK GZ EA E7 EU EZ SK
  - SZ G7 GO E9 H7 EO S9 GU
  - S7 SO H9 GK HU SU S8 GA
  - G8 G9 H8 HZ HO HK HA E8
  declarer: 1
  play: E7 E9 H9 E8 GA G8 GZ G7 GK G9 EA H7 EO SU H8 EU GO HU HK SA
  proof:
    good: {GU: 32}
    poor: {SZ: 0, S9: 0}
    lead: {rollouts: 10, solves: 60}
