version: 1
id: p6xkqawj
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: medium
rating: 1120
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - EK GZ E7 H9 S9 HU GK EZ
  - G9 SO S8 GO G7 SA SU E8
  - HO GU GA S7 EU EA G8 H7
  - E9 HA SZ H8 HZ HK EO SK
  declarer: 2
  play: S9 SA S7 SK GO H7 H8 H9 SO GU HK HU SU EU HZ E7 EA E9 EK E8
  proof:
    good: {GA: 85}
    poor: {HO: 77, G8: 64}
    lead: {rollouts: 23, solves: 23}
