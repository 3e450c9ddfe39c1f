version: 1
id: pdlqw7j2
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 960
question:
  ask: legal-cards
  contract: solo-S
  hands:
  - E8 GK H8 SO GZ E7 EU HO
  - EZ GU EK H7 SA E9 G8 GA
  - H9 S7 HU SU G9 G7 SK HK
  - SZ HA S9 GO S8 EO EA HZ
  declarer: 3
  play: H8 H7
  traps: [herz-is-always-trump]
