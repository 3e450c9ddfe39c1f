version: 1
id: poag6z3m
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: medium
rating: 1380
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - GU EK GO HK HU S7 HA EZ
  - SK SO G8 SA G7 HZ S8 G9
  - HO H9 E7 EU GK EO EA H8
  - SZ H7 E8 GA SU E9 GZ S9
  declarer: 0
  kontras: [2]
  play: HU SO H8 H7 HZ H9 SU GU HK G7 EU SZ EO GA HA G8 EA E8 EK G9
  proof:
    good: {GK: 48}
    poor: {E7: 13, HO: 0}
    lead: {rollouts: 34, solves: 34}
