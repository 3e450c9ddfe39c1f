version: 1
id: poklozec
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 960
question:
  ask: legal-cards
  contract: wenz
  hands:
  - H9 GZ H7 SK E9 S8 SO EZ
  - SU EA HA EK GA G7 EU E8
  - GU GO H8 E7 HU SZ HZ EO
  - G9 GK S9 HO G8 HK S7 SA
  declarer: 1
  play: S8 SU SZ S7 HA H8 HO H7 GA
  traps: [ober-is-always-trump]
