version: 1
id: pgqjwu6z
game: schafkopf
kind: hidden
themes: [holding-back]
difficulty: medium
rating: 1270
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - GU SZ S8 EO SA HA G8 HK
  - G9 SK S7 EK HZ SU EU E8
  - GA GO HU SO S9 GZ EZ E7
  - GK HO H8 H7 H9 G7 EA E9
  declarer: 0
  play: EO SU HU H7 HK HZ GO H8 SO HO GU EU EA HA E8 EZ SA S7 S9 E9 SZ SK
  proof:
    good: {E7: 100}
    poor: {GZ: 100}
    lead: {rollouts: 22, solves: 22}
