version: 1
id: pj3lskwh
game: schafkopf
kind: hidden
themes: [drawing-trumps]
difficulty: medium
rating: 1340
question:
  ask: hidden-card
  contract: solo-S
  hands:
  - HO EU E8 H7 S8 EZ SU HK
  - H8 G8 HU GK G9 S9 SK H9
  - SA HA SZ G7 SO EO GO GU
  - S7 GA E9 EA HZ GZ EK E7
  declarer: 2
  play: H7 H8 HA HZ EO S7 S8 S9 GO E7 SU HU GU GA EU SK HK H9 SA E9
  proof:
    good: {SO: 76}
    poor: {G7: 42, SZ: 32}
    lead: {rollouts: 8, solves: 10}
