version: 1
id: plqjrswl
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  contract: solo-E
  hands:
  - GZ SZ EA E7 S7 S9 G8 G9
  - EK EU HO SO SA GK SU GO
  - HK EZ H8 HU GA S8 HA E8
  - GU E9 SK HZ H9 G7 H7 EO
  declarer: 1
  play: G8 GK GA G7 HA H7 SZ EK GO E8 E9
  traps: [sow-is-the-top-trump]
