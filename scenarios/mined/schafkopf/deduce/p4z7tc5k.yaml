version: 1
id: p4z7tc5k
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-E
  hands:
  - HA H7 E8 HK GA SO H8 HU
  - G9 SA H9 EA S9 GK GO G7
  - HO EU GU EK GZ S7 E9 HZ
  - SU SZ SK E7 EO S8 G8 EZ
  declarer: 0
  play: HU H9 GU SU E9 E7 E8 EA GO HZ EO H7 EZ HA GK EK H8 G7 EU SZ
  seat: 2
  who: 0
  proof: {deals: 140}
