version: 1
id: psgmvqsz
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: medium
rating: 1310
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - H8 HK GZ GK E8 HA GA EU
  - HO EK HU EZ S8 G7 SO E9
  - SK S9 H7 EO E7 EA HZ SZ
  - G8 GU SU G9 GO H9 SA S7
  declarer: 3
  play: EU HU H7 H9 HK SO EO SU EA GU E8 E9 SA GZ S8 S9 S7 HA G7 SK
  proof:
    good: {GA: 91}
    poor: {H8: 63}
    lead: {rollouts: 28, solves: 36}
