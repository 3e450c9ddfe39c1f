version: 1
id: phrlryft
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: medium
rating: 1110
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - E8 EK G7 EO HZ SU H8 SO
  - EA SA G9 GA H9 E9 E7 S9
  - HA H7 HU S7 HO EZ S8 G8
  - GZ GU SZ HK EU GK SK GO
  declarer: 0
  play: EO H9 H7 HK SU E7 HU GU GK G7 GA G8 SA S7 SK HZ H8 G9 HA EU
  proof:
    good: {GO: 99}
    poor: {SZ: 74, GZ: 74}
    lead: {rollouts: 24, solves: 25}
