version: 1
id: pqtnjpsi
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1150
question:
  ask: hidden-card
  contract: solo-S
  hands:
  - H8 HA SK S9 HO EO S8 SU
  - H7 EU SO EA EZ G7 GZ EK
  - SA G9 GO GU GK E7 HZ E9
  - S7 E8 H9 SZ HK G8 HU GA
  declarer: 0
  play: EO EU GU S7 SU SO SA SZ EA E7 E8 SK S8 GZ GO HU E9 G8
  proof:
    good: {H8: 100}
    poor: {HO: 64, S9: 64, HA: 1}
    lead: {rollouts: 33, solves: 36}
