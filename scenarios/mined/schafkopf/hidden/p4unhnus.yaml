version: 1
id: p4unhnus
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1610
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - SO GO H7 GK EK H9 HO SU
  - SZ S8 HZ EA G8 EZ SA HK
  - HA E7 S7 SK E8 G9 S9 HU
  - GA EO H8 E9 EU GZ GU G7
  declarer: 0
  play: GO HK HU H8 HO HZ HA EO E9 EK EA E7 SA S7 GU
  proof:
    good: {GK: 99}
    poor: {SO: 75, H9: 50, H7: 50, SU: 37}
    lead: {rollouts: 24, solves: 31}
