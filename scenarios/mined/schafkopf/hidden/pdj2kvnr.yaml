version: 1
id: pdj2kvnr
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: hard
rating: 1560
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - HU HZ GU E8 EK HO HA SO
  - G9 EU E9 EO GO S7 S9 H9
  - SU GZ S8 EA SK E7 HK H7
  - G7 G8 GK SZ EZ H8 GA SA
  declarer: 0
  play: HU H9 H7 H8 GU EU HK EZ E9 EA G7 EK SU G8 HZ GO
  proof:
    good: {EO: 69}
    poor: {S7: 48, S9: 48, G9: 38}
    lead: {rollouts: 21, solves: 38}
