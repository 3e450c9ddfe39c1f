version: 1
id: p4u7ypc3
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - HK SA GA EZ G7 G9 SU S8
  - EU SO HU SZ SK H7 GU E9
  - S7 HZ HA EA G8 H8 E7 EK
  - E8 EO H9 GO S9 GK GZ HO
  declarer: 1
  play: EZ E9 EA
  traps: [trump-follows-its-suit]
