version: 1
id: pyyspavq
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1180
question:
  ask: payout
  contract: solo-H
  hand: GO SU H9 EO HO HK S8 H8
  points: 85
  tricks: 6
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - GK S9 SO GU HU EZ SK HA
  - GO SU H9 EO HO HK S8 H8
  - G8 H7 S7 EA E7 EK GZ SZ
  - G7 EU SA E9 HZ E8 GA G9
  declarer: 1
  play: S9 S8 SZ SA GA GK HK G8 EO H7 EU HU GO S7 HZ GU HO E7 E8 HA H8 EA E9 SO SK H9 EK G7 SU GZ G9 EZ
