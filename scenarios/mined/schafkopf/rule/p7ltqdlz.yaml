version: 1
id: p7ltqdlz
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: HU EU G8 GZ H9 GO SK SZ
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - HU EU G8 GZ H9 GO SK SZ
  - EA E8 EO S9 E7 GU H7 EK
  - EZ HK S7 SA G9 HO G7 HA
  - HZ SU E9 S8 GA GK SO H8
