version: 1
id: pvnlqqjo
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1380
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - H8 GO E9 GZ HO G7 S7 SU
  - S8 HK EU E7 EA GK GA EO
  - SA EK EZ HA G9 S9 SO G8
  - HU GU E8 SK H7 H9 HZ SZ
  declarer: 0
  play: GO HK HA H7 SU EO SO HZ EU G8 H9 H8 GA G9 E8 G7 S8 SA
  proof:
    good: {SZ: 49}
    poor: {SK: 3}
    lead: {rollouts: 38, solves: 8}
