version: 1
id: pcmedfsu
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - S9 SA EO HK HU H8 E8 SO
  - E9 EU G9 SK G7 S8 GO GA
  - GU E7 HA G8 SZ EK EZ HZ
  - EA H7 GK S7 HO SU H9 GZ
  declarer: 0
  play: EO EU GU H7 HU GO HZ H9 E9 E7 EA E8 HO HK S8
  traps: [sow-is-the-top-trump]
