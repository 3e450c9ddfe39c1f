version: 1
id: pducwefp
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - G7 SU S7 SZ HA EK GA E7
  - HK HO HZ G9 H8 S9 EA EU
  - SK E8 S8 GO E9 HU EZ GU
  - G8 GZ EO SA SO GK H7 H9
  declarer: 1
  traps: [run-away-with-fewer]
