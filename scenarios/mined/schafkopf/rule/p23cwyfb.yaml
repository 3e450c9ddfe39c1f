version: 1
id: p23cwyfb
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - EZ HZ EA EU GO EK S9 HU
  - HK E8 SZ SO G7 SU H7 GA
  - GZ HA SA E7 S7 GU SK EO
  - H8 G8 HO H9 S8 GK E9 G9
  declarer: 0
  play: HU H7 GU H8 EO H9 HZ HK
  traps: [run-away-with-fewer]
