version: 1
id: pb2madnk
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1320
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - SU EA GK HU EU G8 E8 EK
  - HA HK GA SZ GO H7 H9 SK
  - EZ H8 G9 GU SO EO S9 GZ
  - SA E7 S8 HZ G7 HO S7 E9
  declarer: 1
  play: EA HA EZ E7 H7 H8 HO SU HZ HU GO EO S9 SA EU SK E8 HK
  proof:
    good: {GU: 18, SO: 17}
    poor: {G9: 2, GZ: 1}
    lead: {rollouts: 11, solves: 22}
