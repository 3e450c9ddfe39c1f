version: 1
id: p4jj6loy
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: easy
rating: 910
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - E8 E9 G9 S9 H9 SZ EA GK
  - H7 EZ HU G8 SK GU GO E7
  - GA SA S7 SO GZ HA S8 HO
  - EO HZ HK EK SU EU G7 H8
  declarer: 3
  play: H9 H7 SO H8 GA G7 G9 G8 SA HZ SZ SK EO GK HU HA SU S9 GU HO S7 EK E8
  proof:
    good: {EZ: 100}
    poor: {E7: 2, GO: 0}
    lead: {rollouts: 98, solves: 98}
