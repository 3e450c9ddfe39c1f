version: 1
id: psi4h4ru
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: HZ GO HA HK E8 HU G9 SO
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - G8 HO GA H8 SA E7 SK S7
  - HZ GO HA HK E8 HU G9 SO
  - EK SU H9 S9 E9 H7 EA EO
  - EU EZ GU GZ S8 GK G7 SZ
