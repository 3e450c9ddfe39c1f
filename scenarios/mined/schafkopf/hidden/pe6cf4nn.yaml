version: 1
id: pe6cf4nn
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1490
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - SO S7 HA H7 SU E8 E7 EO
  - HZ SK G8 E9 SA EU GA HU
  - G9 S9 EZ GZ GO SZ EA S8
  - H8 EK GU HK HO H9 GK G7
  declarer: 0
  play: EO HZ GO H8 SU HU GZ GU EK E7 E9 EA S8 HK S7 SA G7
  proof:
    good: {E8: 41}
    poor: {HA: 15, H7: 13, SO: 11}
    lead: {rollouts: 25, solves: 20}
