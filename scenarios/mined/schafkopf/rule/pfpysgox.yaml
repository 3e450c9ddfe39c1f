version: 1
id: pfpysgox
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: E8 HZ GA GU HA HO SU SO
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - SA EZ GZ GK HK EK S7 EO
  - E8 HZ GA GU HA HO SU SO
  - H8 E9 S8 H7 SK G8 G7 G9
  - SZ EA H9 GO E7 HU S9 EU
