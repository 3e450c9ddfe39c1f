version: 1
id: pugpdhyg
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: easy
rating: 990
question:
  ask: hidden-card
  contract: wenz
  hands:
  - GK GZ HA GA E9 GU EU H8
  - S7 EZ HO E8 EK HZ G8 SA
  - EO H7 SU SZ SO HU H9 SK
  - EA GO HK E7 S8 G7 G9 S9
  declarer: 0
  play: EU G8 SU E7 GU S7 HU S8 GA E8 H7 G7 HA HO H9 HK GZ EK EO G9
  proof:
    good: {GK: 100}
    poor: {E9: 1, H8: 1}
    lead: {rollouts: 80, solves: 87}
