version: 1
id: p5irrber
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: EA S8 HO S7 E7 SO H9 GO
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - EZ E8 HZ HU G9 E9 GZ EO
  - SZ HA SU G8 GK H8 SK GU
  - S9 EU H7 G7 GA HK EK SA
  - EA S8 HO S7 E7 SO H9 GO
