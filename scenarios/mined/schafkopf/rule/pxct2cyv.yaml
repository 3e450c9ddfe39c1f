version: 1
id: pxct2cyv
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - EZ EO EK H8 GU HZ S7 GA
  - S9 HU GK E9 EA H9 HK SZ
  - HO EU SU SK E8 H7 E7 G9
  - G8 G7 SO HA SA GZ GO S8
  declarer: 0
  play: EO H9 H7 HA H8 HK SU SO
  traps: [run-away-with-fewer]
