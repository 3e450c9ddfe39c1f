version: 1
id: po5faksa
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1070
question:
  ask: payout
  contract: solo-H
  hand: SA HO HA SO GO H8 S9 H9
  points: 73
  tricks: 5
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - HU E8 GA EU GU EA HZ E9
  - G7 EK S7 E7 SU GK SK H7
  - SA HO HA SO GO H8 S9 H9
  - EZ GZ SZ G8 EO HK G9 S8
  declarer: 2
  play: GA G7 HA G8 GO EO HZ H7 GZ E8 GK H8 HO HK HU SU SO G9 GU S7 SA S8 EU SK EA E7 H9 EZ S9 SZ E9 EK
