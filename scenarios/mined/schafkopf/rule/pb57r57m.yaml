version: 1
id: pb57r57m
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: hard
rating: 1420
question:
  ask: payout
  contract: sauspiel-G
  hand: HZ EA EU SU G9 E7 H7 GU
  partner: SA G8 EK HU G7 GA HA E8
  points: 74
  tricks: 5
  kontras: 0
  traps: [losers-runners-lapse]
origin:
  hands:
  - SA G8 EK HU G7 GA HA E8
  - GO E9 S9 HK S7 H9 SO S8
  - HZ EA EU SU G9 E7 H7 GU
  - SZ HO EZ H8 GZ GK SK EO
  declarer: 2
  play: HU H9 H7 H8 HA HK SU HO GK GA SO G9 E9 EA EZ EK GU EO E8 GO GZ G7 S7 HZ E7 SZ SA S8 EU SK G8 S9
