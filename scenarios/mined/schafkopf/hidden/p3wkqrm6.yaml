version: 1
id: p3wkqrm6
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: hard
rating: 1430
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: solo-H
  hands:
  - EZ GU S9 G9 EU S7 E7 GK
  - GO HK GZ HA G7 E8 HU HZ
  - SZ SU GA G8 SA S8 E9 SK
  - H9 HO H7 EK EA EO SO H8
  declarer: 3
  kontras: [1]
  play: G9 GZ G8 H7 EO GU HK SU HO EU GO SA G7 GA
  proof:
    good: {H9: 24, H8: 24}
    poor: {SO: 1, EK: 4, EA: 0}
    lead: {rollouts: 21, solves: 24}
