version: 1
id: pkbyuoqa
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1220
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - S9 EA H9 SU H8 SA G7 EK
  - H7 SZ E8 GO HO G9 GU SK
  - S8 EU HK GZ E7 HZ GK GA
  - HU SO EO S7 EZ G8 HA E9
  declarer: 1
  play: SU H7 HZ HU E9 EA E8 E7 H9 GU HK SO EZ EK HO S8 G9 GA G8 G7 GK
  proof:
    good: {S7: 93}
    poor: {HA: 59, EO: 44}
    lead: {rollouts: 33, solves: 21}
