version: 1
id: peggo3tk
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: easy
rating: 950
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - EZ E8 SZ SO EO H9 S8 E7
  - G8 GO GZ HO EA GU SA S7
  - HK HU HA S9 SK G7 H8 GK
  - H7 EK HZ SU G9 EU E9 GA
  declarer: 1
  play: E7 EA HA E9 G7 GA H9 G8 EZ HO S9 EK GU H8 H7 SO E8 S7 SK HZ EU EO GO
  proof:
    good: {HK: 100}
    poor: {HU: 38}
    lead: {rollouts: 62, solves: 28}
