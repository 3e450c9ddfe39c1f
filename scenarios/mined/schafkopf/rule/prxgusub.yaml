version: 1
id: prxgusub
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1210
question:
  ask: price
  contract: sauspiel-E
  hand: H7 SU GU HZ GZ E9 G7 EU
  partner: E8 SA S8 EO SO H8 GK EA
  points: 83
  tricks: 5
  kontras: 0
  traps: [only-the-declarer-runs]
origin:
  hands:
  - SK S9 G9 HA EZ GO HK H9
  - H7 SU GU HZ GZ E9 G7 EU
  - E8 SA S8 EO SO H8 GK EA
  - EK SZ HU E7 S7 G8 GA HO
  declarer: 1
  play: EZ E9 EA E7 EO HU H9 HZ SO HO HA H7 GA G9 G7 GK G8 S9 GZ SA EU H8 S7 GO SK SU S8 SZ GU E8 EK HK
