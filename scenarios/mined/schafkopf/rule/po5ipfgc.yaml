version: 1
id: po5ipfgc
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - GZ G8 EK GK H8 HZ S9 H7
  - G9 GU SZ H9 HK HU GO EU
  - G7 EO S7 EZ SU SA SO GA
  - SK E9 EA E7 HO S8 HA E8
  declarer: 1
  play: S9 SZ
  traps: [sow-may-hide]
