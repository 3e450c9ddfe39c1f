version: 1
id: p4egnk7y
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: SZ H9 G8 SK EO GO H7 G9
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - EA EK GK GZ HK GU S7 SU
  - E9 HA G7 S8 H8 EU SA HO
  - HZ HU SO GA E7 S9 E8 EZ
  - SZ H9 G8 SK EO GO H7 G9
