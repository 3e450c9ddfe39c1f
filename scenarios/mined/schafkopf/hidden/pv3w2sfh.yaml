version: 1
id: pv3w2sfh
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: hard
rating: 1490
question:
  ask: hidden-card
  contract: wenz
  hands:
  - HA GO SK GZ SA SO HK GK
  - EU EA S8 HO SZ GU HU H9
  - E9 GA S7 SU E7 E8 S9 G9
  - G7 EO H8 HZ H7 G8 EZ EK
  declarer: 1
  play: HA H9 GA HZ SA S8 S7 EZ GZ HU G9 G7 EU SU G8 GO EA E7 EO
  proof:
    good: {GK: 81}
    poor: {SK: 61, SO: 61, HK: 60}
    lead: {rollouts: 19, solves: 19}
