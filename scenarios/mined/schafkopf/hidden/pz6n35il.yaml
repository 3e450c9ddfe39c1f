version: 1
id: pz6n35il
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: medium
rating: 1320
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - S8 G8 EK S7 SZ EO GZ HK
  - EA EZ H7 GK S9 HO HA HU
  - E8 EU G9 GU SU HZ E7 SA
  - GA GO H9 SO H8 E9 G7 SK
  declarer: 3
  play: S7 S9 SA SK EU H8 HK HO EA E7 E9 EK EZ E8 SO EO S8
  proof:
    good: {GK: 66}
    poor: {HU: 30, HA: 21, H7: 13}
    lead: {rollouts: 19, solves: 20}
