version: 1
id: pzc762a6
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - EU E9 GA SO S8 EA SZ H9
  - E8 H8 HZ SA HK G7 SU EO
  - EZ HA EK GK GU HU GO S7
  - S9 G9 H7 HO E7 GZ G8 SK
  declarer: 1
  traps: [run-away-with-fewer]
