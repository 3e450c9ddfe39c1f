version: 1
id: pvbkrsye
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - GK E8 SA GZ GO HO S8 GU
  - EZ H9 H7 HU E7 GA SZ G9
  - E9 HZ EK HK EU SO H8 S9
  - EO G7 SU SK G8 S7 EA HA
  declarer: 2
  play: GO H7 H8 SU
  traps: [run-away-with-fewer]
