version: 1
id: pot4ifqx
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 960
question:
  ask: legal-cards
  contract: wenz
  hands:
  - EO EK H8 H9 HU EZ S8 E9
  - GO GZ G7 S9 S7 HK E7 GK
  - H7 E8 G8 G9 HO GU SK EU
  - SZ EA GA SO SA SU HA HZ
  declarer: 3
  play: S8 S7 SK
  traps: [ober-is-always-trump]
