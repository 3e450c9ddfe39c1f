version: 1
id: pvg6pgfh
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1210
question:
  ask: price
  contract: sauspiel-E
  hand: GA SO G8 GU SU SA HA E8
  partner: EZ H8 G7 EK GK EA G9 HO
  points: 26
  tricks: 3
  kontras: 1
  traps: [only-the-declarer-runs]
origin:
  hands:
  - SK S8 SZ HK HZ GZ S9 H9
  - EZ H8 G7 EK GK EA G9 HO
  - GA SO G8 GU SU SA HA E8
  - H7 HU E9 EO EU E7 S7 GO
  declarer: 2
  kontras: [3]
  play: S8 H8 SA S7 HO SU H7 H9 G7 GA HU GZ E7 HZ EA E8 S9 EZ HA EU E9 HK EK GU G8 GO SZ G9 EO SK GK SO
