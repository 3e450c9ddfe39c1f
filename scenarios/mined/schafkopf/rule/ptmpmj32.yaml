version: 1
id: ptmpmj32
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1130
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - SK H8 G8 HO S9 E7 EU GA
  - H7 EK EA SA HK G7 EO HA
  - GK HZ SZ HU E9 GU SU SO
  - E8 S8 S7 GZ GO G9 H9 EZ
  declarer: 1
  play: HO H7 HZ
  traps: [trump-suit-goes-first]
