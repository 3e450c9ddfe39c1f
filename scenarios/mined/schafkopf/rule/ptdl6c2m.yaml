version: 1
id: ptdl6c2m
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 990
question:
  ask: winning-cards
  contract: sauspiel-S
  hands:
  - E8 EU SA GO E9 GZ HU H7
  - HZ S7 G9 SO GU EK GK HO
  - G7 SK H8 E7 EZ G8 GA H9
  - EO S8 SZ S9 HA HK SU EA
  declarer: 3
  play: GO HZ H8
  traps: [unter-above-ober]
