version: 1
id: p3nuurdm
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: solo-S
  hands:
  - EK S9 G7 G9 E8 H8 EU EA
  - SU E7 HO HU SO GZ GU S7
  - GK H9 HA E9 HZ HK H7 G8
  - GO EZ EO SK S8 SZ GA SA
  declarer: 3
  kontras: [1]
  play: EA E7 E9 EZ H8 S7 H7 SA EO S9 SU G8 GO EU HU H9
  seat: 0
  who: 2
  proof: {deals: 210}
