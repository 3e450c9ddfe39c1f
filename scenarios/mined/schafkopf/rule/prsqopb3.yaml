version: 1
id: prsqopb3
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - G7 GO HK EZ S7 EA SA SZ
  - SU HU GA H8 HZ E8 SK E9
  - SO H7 S9 G9 HA HO S8 EK
  - GZ H9 EU G8 GK EO E7 GU
  declarer: 3
  traps: [run-away-with-fewer]
