version: 1
id: pnbip2rt
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1140
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - GK GZ G7 E7 S8 S9 GU EK
  - SO SZ G9 H8 EU GA EO E8
  - GO SA S7 E9 SK EA EZ HA
  - H9 HZ G8 HU HO SU HK H7
  declarer: 1
  kontras: [3]
  play: S8 SZ SA HZ G8 G7 GA EA EO HA H7 GU EU GO H9 S9 EZ HK
  proof:
    good: {E7: 80}
    poor: {EK: 50}
    lead: {rollouts: 29, solves: 29}
