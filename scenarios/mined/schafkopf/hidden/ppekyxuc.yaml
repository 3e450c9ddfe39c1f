version: 1
id: ppekyxuc
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: medium
rating: 1220
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - G7 H9 GK GZ EZ H8 SO EK
  - H7 EU GO EA GA SU SZ G9
  - HO S9 HZ E7 E8 HA SK SA
  - HK EO GU E9 HU S7 G8 S8
  declarer: 1
  play: G7 GA HA G8 HO EO H8 H7 S7 H9 SZ SA GZ G9 HZ HU E9
  proof:
    good: {EK: 41}
    poor: {EZ: 10}
    lead: {rollouts: 31, solves: 21}
