version: 1
id: pwsp77rk
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: HK EK H8 EU G9 SU G7 GU
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - SZ H7 S8 EZ SO HA E8 GA
  - GZ S7 SK GK E9 HZ S9 HU
  - HK EK H8 EU G9 SU G7 GU
  - EO SA HO E7 EA H9 G8 GO
