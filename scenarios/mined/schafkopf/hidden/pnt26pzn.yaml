version: 1
id: pnt26pzn
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1280
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - EO SU SK HU E7 GZ SO GU
  - E9 GK HK S8 GO G9 HO SZ
  - SA HZ H7 EK G8 EU HA G7
  - EA S9 E8 GA EZ S7 H9 H8
  declarer: 0
  play: EO HK H7 H8 SU HO HZ H9 G9 G7 GA GZ EA E7 E9 EK E8 HU S8
  proof:
    good: {EU: 93}
    poor: {G8: 61, SA: 6, HA: 6}
    lead: {rollouts: 31, solves: 44}
