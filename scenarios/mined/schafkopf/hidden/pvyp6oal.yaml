version: 1
id: pvyp6oal
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: hard
rating: 1420
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GK HZ G7 E8 E9 EU SO GA
  - GU EA S9 G8 HK H9 SA G9
  - SK HA HO EK E7 H7 SZ HU
  - GZ S7 GO EZ H8 EO S8 SU
  declarer: 3
  play: E8 EA E7 EZ GU H7 H8 EU GA G8 SZ GZ E9 G9 EK S7 SK S8 HZ S9
  proof:
    good: {SO: 61}
    poor: {G7: 35, GK: 29}
    lead: {rollouts: 10, solves: 4}
