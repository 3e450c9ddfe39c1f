version: 1
id: pkq2gwea
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - H7 SK SO G7 EO EU SA E8
  - GA EA E9 S7 G9 E7 GK EZ
  - HA S8 HO G8 S9 GO SU H9
  - SZ HZ EK GU H8 HU GZ HK
  declarer: 0
  kontras: [2]
  play: EO EZ H9 H8 EU S7 HO HZ GO HK H7 E7 G8 GZ G7
  traps: [king-above-ten]
