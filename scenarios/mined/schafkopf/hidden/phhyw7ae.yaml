version: 1
id: phhyw7ae
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1020
question:
  ask: hidden-card
  contract: solo-S
  hands:
  - HO HA SK SU EO SA SO G9
  - EZ S8 EK GO EU H7 S7 EA
  - HK E8 G7 E7 GK S9 HU GA
  - GZ G8 H8 H9 E9 SZ HZ GU
  declarer: 0
  play: EO S7 S9 GU HO GO HU SZ EA E7 E9 SA SO S8 E8 H8 HA H7 HK H9 G9
  proof:
    good: {EZ: 88}
    poor: {EK: 58, EU: 0}
    lead: {rollouts: 40, solves: 30}
