version: 1
id: p72dmegq
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-E
  hands:
  - E9 H8 HU GO S8 SZ GU SU
  - HA GK GA H7 EK EA GZ EZ
  - G8 S7 E7 SA S9 SK EU G9
  - HO E8 G7 SO HK EO H9 HZ
  declarer: 0
  kontras: [3]
  play: SU H7 EU H9 E7 E8 E9 EA HA G8 EO H8 G7 HU GA G9 GO EZ S7 HK
  seat: 0
  who: 3
  proof: {deals: 20}
