version: 1
id: p5oha76m
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1390
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - S7 EA SA GA EK GK E7 SU
  - HK S8 GZ G7 G9 H8 E9 E8
  - SO HA HZ S9 EU HO H9 EZ
  - GO SK G8 SZ H7 EO HU GU
  declarer: 2
  kontras: [3]
  play: SU H8 H9 HU G8 GA G7 HA EU H7 S7 HK SO GO E7 GZ EO
  proof:
    good: {EK: 65}
    poor: {GK: 30, SA: 18}
    lead: {rollouts: 34, solves: 27}
