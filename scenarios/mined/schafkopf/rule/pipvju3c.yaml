version: 1
id: pipvju3c
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - S8 HO G9 EZ HK HZ E7 E8
  - EA G8 SK GK EU H8 GO S7
  - HA GU GA EO SA H9 E9 S9
  - H7 SO HU SZ EK SU G7 GZ
  declarer: 2
  play: E7 EA
  traps: [trump-follows-its-suit]
