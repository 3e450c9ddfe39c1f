version: 1
id: p6xjyht3
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  contract: solo-H
  hands:
  - SU G9 GU GK E9 S8 E8 H9
  - GA G7 EK EU SO GZ HA SK
  - HK GO H7 H8 E7 EO EZ HO
  - SA S9 G8 HU SZ EA S7 HZ
  declarer: 2
  play: E8 EK EZ EA SA S8 SK HK EO HU H9 EU GO HZ SU
  traps: [sow-is-the-top-trump]
