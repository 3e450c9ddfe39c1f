version: 1
id: pfcnfsgx
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: GO EK H7 SO H8 GU EO GK
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - S8 G8 GZ S7 HU EZ SZ E9
  - HO E7 SU G9 EU GA SA SK
  - GO EK H7 SO H8 GU EO GK
  - S9 HZ HA EA G7 HK E8 H9
