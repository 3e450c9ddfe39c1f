version: 1
id: p7bxhk27
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1660
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - GO EK SU S9 GU S7 SK E8
  - G9 HK HU HO HZ G7 HA SA
  - S8 E7 EA GA EU H8 H9 EZ
  - GK GZ SO SZ G8 H7 E9 EO
  declarer: 1
  play: S7 SA S8 SZ HU H8 H7 GU S9 G7 E7 G8 SK G9 H9
  proof:
    good: {E9: 33}
    poor: {GK: 5, GZ: 2, SO: 3, EO: 1}
    lead: {rollouts: 14, solves: 10}
