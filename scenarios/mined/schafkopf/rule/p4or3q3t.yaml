version: 1
id: p4or3q3t
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: SZ HA GO H8 EK GU EA S8
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - SU G7 SO G8 S9 G9 E7 EZ
  - SZ HA GO H8 EK GU EA S8
  - EU EO GK H7 HU GZ HO SA
  - E8 GA HZ SK E9 HK S7 H9
