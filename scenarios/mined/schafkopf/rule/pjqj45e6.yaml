version: 1
id: pjqj45e6
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 980
question:
  ask: winning-cards
  contract: solo-E
  hands:
  - GZ E7 GA HO EO E9 HU EA
  - SU S9 HA G7 HK H8 SK GO
  - G9 GU S7 H7 E8 S8 GK SA
  - HZ SO SZ G8 EU EZ EK H9
  declarer: 0
  play: EO SU E8 EK HU GO GU EZ HA H7 H9 EA HO G7 G9
  traps: [suit-before-rank]
