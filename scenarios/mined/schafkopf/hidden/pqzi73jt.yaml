version: 1
id: pqzi73jt
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1350
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - EA GZ S8 H9 GU H7 SU S9
  - GO HU E8 H8 EK EU G8 SO
  - SK EZ HZ SZ EO S7 E9 HK
  - G9 SA GK E7 HO HA G7 GA
  declarer: 1
  play: GZ G8 HZ GA S7 SA S8 EK HO H7 H8 HK HA H9 SO EO SZ E7 S9
  proof:
    good: {E8: 100}
    poor: {HU: 35, GO: 28, EU: 23}
    lead: {rollouts: 7, solves: 39}
