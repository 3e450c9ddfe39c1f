version: 1
id: pmdf3zap
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1210
question:
  ask: price
  contract: sauspiel-E
  hand: HO EZ EO SZ S8 H7 HK G8
  partner: S7 S9 HU E8 EA SA HZ GO
  points: 72
  tricks: 5
  kontras: 0
  traps: [only-the-declarer-runs]
origin:
  hands:
  - E7 GU GZ SO G7 H8 GA E9
  - H9 SK SU GK G9 HA EU EK
  - HO EZ EO SZ S8 H7 HK G8
  - S7 S9 HU E8 EA SA HZ GO
  declarer: 2
  play: E7 EK EZ EA GO H8 H9 HK HU GU SU H7 GA G9 G8 HZ SA SO SK S8 GZ GK SZ E8 G7 EU HO S7 EO S9 E9 HA
