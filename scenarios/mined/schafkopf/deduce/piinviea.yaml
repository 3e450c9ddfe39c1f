version: 1
id: piinviea
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-G
  hands:
  - HU G8 SA G9 E9 HK S8 EA
  - HA HZ SK EO GZ SZ GU SU
  - G7 EK E7 H8 SO GK S7 GA
  - GO HO E8 S9 EU H9 H7 EZ
  declarer: 1
  kontras: [3]
  play: G8 GZ GA H7 S9 SA SK S7 EA HA EK E8
  seat: 2
  who: 1
  proof: {deals: 224532}
