version: 1
id: pgbwrho4
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1140
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - G9 G7 SO S9 HO HK EA G8
  - SK SA H9 HZ H8 GA S7 GZ
  - EZ HU GK SU EK EO GU GO
  - H7 HA E9 E7 E8 SZ S8 EU
  declarer: 2
  play: G7 GZ GK SZ GA GO S8 G8 EO E7 EA S7 SU E8 SO HZ G9 H8 EK H7 HU
  proof:
    good: {E9: 100}
    poor: {EU: 1}
    lead: {rollouts: 8, solves: 13}
