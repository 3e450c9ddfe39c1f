version: 1
id: pgqnnoln
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1540
question:
  ask: payout
  contract: sauspiel-G
  hand: SA GO H8 HO EU H9 G7 HK
  partner: E8 S7 EZ EO GA HA SZ G8
  points: 120
  tricks: 8
  kontras: 0
  traps: [schwarz-replaces-schneider]
origin:
  hands:
  - SA GO H8 HO EU H9 G7 HK
  - E7 SU HU GK S8 S9 E9 GU
  - E8 S7 EZ EO GA HA SZ G8
  - SO SK GZ EK HZ G9 H7 EA
  declarer: 0
  play: GO SU HA H7 EU HU EO HZ E8 EA HK E7 HO GU EZ SO SA S8 SZ SK G7 GK GA G9 G8 GZ H8 E9 H9 S9 S7 EK
