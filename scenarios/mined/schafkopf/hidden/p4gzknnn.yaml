version: 1
id: p4gzknnn
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: hard
rating: 1420
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - EU HA GU SK SU H7 EZ EK
  - EO G8 E7 G7 H9 GK S7 GA
  - EA S9 SO HK E9 SZ HZ H8
  - GO GZ G9 HO E8 HU SA S8
  declarer: 0
  play: SU H9 SO HO GO H7 EO HZ S7 S9 SA SK HU HA E7 H8 E8 EZ G7 EA
  proof:
    good: {HK: 29}
    poor: {SZ: 7, E9: 0}
    lead: {rollouts: 21, solves: 21}
