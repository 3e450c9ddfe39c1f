version: 1
id: poet4tik
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - HZ E8 EK H8 EZ G9 HA GU
  - GK GA S8 G7 SO EO H7 SZ
  - HO HU SU H9 S9 GO GZ SK
  - EA G8 SA E7 S7 HK EU E9
  declarer: 2
  play: G9 GA GZ G8 EO H9 HK H8 SO SU EU GU H7 HU S7
  traps: [sow-is-the-top-trump]
