version: 1
id: pnjiqdlq
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-E
  hands:
  - G7 HU H9 HA GK HO H7 E9
  - GA SO E8 EZ E7 S9 S8 SU
  - S7 GU EK HZ G9 GZ SK SA
  - EO EA GO EU H8 HK SZ G8
  declarer: 0
  play: HU SU GU EU EO HA SO HZ GO H7 S8 S7 EA E9 E7 EK G8 G7 GA GZ
  seat: 0
  who: 3
  proof: {deals: 140}
