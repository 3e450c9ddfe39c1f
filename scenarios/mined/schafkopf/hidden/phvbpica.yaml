version: 1
id: phvbpica
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: hard
rating: 1540
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - E9 E7 HA GO H8 EZ G8 EU
  - EK SA GU HU H7 SO E8 G7
  - HZ G9 SK SZ GK S8 SU S9
  - EA HK GA S7 GZ HO EO H9
  declarer: 3
  play: G8 G7 G9 GA EO H8 H7 SU H9 HA SO HZ GU S8 HK EU
  proof:
    good: {GO: 38}
    poor: {E7: 9, E9: 9, EZ: 6}
    lead: {rollouts: 28, solves: 41}
