version: 1
id: p6vemfmf
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: E9 GO EK EU GA HA SU GK
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - S7 G7 G9 H7 SO EA EO GZ
  - E9 GO EK EU GA HA SU GK
  - SK S8 H8 SA E7 HO SZ HU
  - HK S9 EZ E8 HZ GU H9 G8
