version: 1
id: pkjs7p2x
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1210
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - E9 HZ SO EA EU H8 E8 GA
  - EK GK S8 GU E7 G7 G9 HK
  - HU HO G8 SU EZ GZ GO S7
  - SZ EO HA SK H9 H7 SA S9
  declarer: 2
  play: SO HK SU H7 EU GU HO H9 GO EO H8 E7 SA HZ S8 S7 GA G7 G8 HA S9 E8 EK
  proof:
    good: {HU: 100}
    poor: {EZ: 100, GZ: 100}
    lead: {rollouts: 25, solves: 50}
