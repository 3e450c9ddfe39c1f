version: 1
id: pdt67anr
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: medium
rating: 1360
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - HU SU H7 SZ S8 S9 HA GO
  - SO SA EA G7 HO EK GK G8
  - E8 GU SK S7 EU E9 H8 HZ
  - GZ EZ G9 EO GA HK E7 H9
  declarer: 0
  play: SU SO H8 H9 HO HZ EO H7 GA HA GK GU S7 HK S8 SA GZ
  proof:
    good: {HU: 23}
    poor: {GO: 3, S9: 0, SZ: 0}
    lead: {rollouts: 22, solves: 24}
