version: 1
id: plgwgjv4
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - G9 HO SO G8 H8 G7 E8 EA
  - EK HK SZ GK EU S7 HZ HU
  - SK H9 EO S9 EZ HA E7 SU
  - GU GO GZ H7 S8 SA E9 GA
  declarer: 2
  traps: [run-away-with-fewer]
