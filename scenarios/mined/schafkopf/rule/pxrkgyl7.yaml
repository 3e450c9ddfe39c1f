version: 1
id: pxrkgyl7
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - HZ HA G7 SA EU E8 GO S9
  - S8 EK GA HO S7 SO GZ H9
  - G9 SU HU EO H7 SZ E7 EA
  - GU G8 GK H8 E9 SK EZ HK
  declarer: 2
  play: GO H9 H7 H8
  traps: [run-away-with-fewer]
