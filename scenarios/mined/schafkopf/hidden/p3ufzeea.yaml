version: 1
id: p3ufzeea
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: medium
rating: 1160
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - EZ SZ H9 HK HU EA HZ G8
  - EO E8 EU SK GU SO S7 H8
  - GZ GK S8 G7 E7 GO E9 G9
  - HO SU H7 GA SA EK S9 HA
  declarer: 1
  play: HU H8 GO H7 E7 EK EA E8 HK EO S8 SU SO E9 HO H9 GA G8 GU G7 S7 G9
  proof:
    good: {S9: 0}
    poor: {SA: 0}
    lead: {rollouts: 18, solves: 18}
