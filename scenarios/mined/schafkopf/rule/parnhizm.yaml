version: 1
id: parnhizm
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - E9 G7 GO G8 SO GK EA S8
  - G9 SU S9 SA H9 EZ H8 EK
  - EU HU HK GA EO S7 GZ E7
  - HO SK SZ H7 E8 HA HZ GU
  declarer: 2
  traps: [run-away-with-fewer]
