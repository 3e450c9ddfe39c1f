version: 1
id: phs7tr6k
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1360
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - GZ G7 H9 SZ H8 GO GU S8
  - EZ S9 HK HZ G9 EK GA EA
  - EO HA HO SA SO E7 H7 E8
  - GK G8 EU S7 E9 SK SU HU
  declarer: 2
  play: H8 HZ HA E9 G8 GZ G9 E7 EO SU GU EK HO HU GO EA G7 GA
  proof:
    good: {E8: 81}
    poor: {H7: 53, SO: 3, SA: 0}
    lead: {rollouts: 30, solves: 37}
