version: 1
id: ptsgo3ud
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1180
question:
  ask: payout
  contract: wenz
  hand: SA GZ G7 EU E8 HU EO SU
  points: 80
  tricks: 6
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - EZ HZ S9 H8 G9 E9 G8 HO
  - S8 SO H9 GO GK HA S7 EA
  - SZ E7 GU HK H7 EK SK GA
  - SA GZ G7 EU E8 HU EO SU
  declarer: 3
  play: S9 S7 SZ SA EU G8 S8 GU E8 EZ EA EK HA HK SU H8 EO E9 H9 E7 G7 G9 GK GA H7 HU HO GO GZ HZ SO SK
