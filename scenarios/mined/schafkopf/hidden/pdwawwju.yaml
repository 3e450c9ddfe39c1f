version: 1
id: pdwawwju
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1320
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - E9 SU E7 EA SK HZ SZ H8
  - SO GA HK EO S7 G8 G7 HA
  - HU S8 EZ GK H9 E8 HO H7
  - EK G9 S9 GZ SA EU GU GO
  declarer: 1
  play: SK S7 S8 SA GO H8 HA H7 EU SU HK HO GK GZ HZ G7 EA SO E8 EK GA
  proof:
    good: {EZ: 77}
    poor: {H9: 37, HU: 5}
    lead: {rollouts: 39, solves: 30}
