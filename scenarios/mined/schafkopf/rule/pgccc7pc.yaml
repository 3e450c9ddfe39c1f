version: 1
id: pgccc7pc
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1050
question:
  ask: price
  contract: sauspiel-S
  hand: EZ SO EA S7 HO HZ SU EK
  partner: H8 G9 SK SA E9 HK EU SZ
  points: 48
  tricks: 4
  kontras: 0
  traps: [two-runners-are-paid]
origin:
  hands:
  - HU E8 GZ G7 GK H9 GO S9
  - EZ SO EA S7 HO HZ SU EK
  - H8 G9 SK SA E9 HK EU SZ
  - GU S8 HA E7 H7 GA EO G8
  declarer: 1
  play: S9 S7 SA S8 EU H7 H9 HZ HK EO HU SU GA G7 SO G9 EA E9 E7 E8 EK H8 HA GZ G8 GK EZ SK GO HO SZ GU
