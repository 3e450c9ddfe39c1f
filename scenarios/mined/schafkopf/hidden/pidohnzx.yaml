version: 1
id: pidohnzx
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1220
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - EA HZ E9 S9 HK SU HA H8
  - S7 E8 E7 SO GZ H9 H7 HU
  - SK GK EU EK EO G8 SA SZ
  - S8 HO EZ G9 GO G7 GA GU
  declarer: 0
  play: H8 H7 EU HO S8 S9 S7 SA EO GU HA H9 G8 GA HZ GZ HK HU GK GO G7
  proof:
    good: {SU: 86}
    poor: {E9: 53, EA: 47}
    lead: {rollouts: 5, solves: 9}
