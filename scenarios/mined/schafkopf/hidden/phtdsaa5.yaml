version: 1
id: phtdsaa5
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1180
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - EZ GU SZ SK HU H7 G8 E9
  - SA S8 HZ EK GK HO GA HK
  - H8 HA E7 GO G9 GZ S9 EA
  - SU EO SO E8 H9 EU G7 S7
  declarer: 3
  play: E9 EK EA E8 GO H9 H7 HK H8 EO HU
  proof:
    good: {HZ: 23}
    poor: {HO: 9}
    lead: {rollouts: 10, solves: 13}
