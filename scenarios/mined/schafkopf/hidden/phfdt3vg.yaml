version: 1
id: phfdt3vg
game: schafkopf
kind: hidden
themes: [holding-back]
difficulty: medium
rating: 1020
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - EO GU E9 G8 GO SK H8 HA
  - SO GZ S9 HO HZ EA E8 HK
  - HU EK EU G9 SA H9 EZ H7
  - GK S8 GA E7 SZ G7 SU S7
  declarer: 0
  play: EO HK H7 SU GO HZ H9 E7 H8 SO HU SZ S9 SA S7 SK EU S8
  proof:
    good: {GU: 81}
    poor: {HA: 48}
    lead: {rollouts: 15, solves: 13}
