version: 1
id: pblzbr4p
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - EZ H7 SK S7 E7 EA E8 HZ
  - H9 E9 SU S8 HK SZ HA EO
  - G8 GU S9 HU G9 SO GA SA
  - H8 HO GK GZ G7 EK GO EU
  declarer: 1
  play: E7 E9 HU EK SA GZ S7 S8 GA G7 HZ
  traps: [king-above-ten]
