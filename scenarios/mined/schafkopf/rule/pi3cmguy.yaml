version: 1
id: pi3cmguy
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1350
question:
  ask: price
  contract: sauspiel-G
  hand: HU GU SZ SO EK GZ H7 HK
  partner: SA H8 E7 S7 S9 E9 GA EA
  points: 79
  tricks: 4
  kontras: 0
  traps: [losers-runners-lapse]
origin:
  hands:
  - SA H8 E7 S7 S9 E9 GA EA
  - E8 GK HZ EU EO G8 SU SK
  - HU GU SZ SO EK GZ H7 HK
  - S8 GO H9 G7 EZ G9 HA HO
  declarer: 2
  play: H8 SU H7 H9 G8 GZ G7 GA EA E8 EK EZ SA SK SZ S8 E7 HZ HU HO G9 E9 GK HK GU HA S7 EU EO SO GO S9
