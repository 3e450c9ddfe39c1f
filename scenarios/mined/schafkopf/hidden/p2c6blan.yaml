version: 1
id: p2c6blan
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1160
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - E9 HO HA E7 G8 HZ H7 EZ
  - S9 SA GK SZ S8 G9 EK EU
  - SO SK GA SU H9 EO S7 EA
  - G7 H8 HU E8 GO GZ HK GU
  declarer: 2
  play: G8 GK GA G7 EO H8 H7 EU SU HK HZ SZ H9 HU HA G9 GO HO S8 SO GZ E7
  proof:
    good: {S9: 98}
    poor: {EK: 80}
    lead: {rollouts: 18, solves: 18}
