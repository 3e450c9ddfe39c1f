version: 1
id: p7d3cysc
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - GZ E7 SK SZ HK HZ S7 EO
  - S9 E9 HA HU GK S8 EK GA
  - SA EU EA SU EZ E8 SO G9
  - GU H7 G7 H8 HO GO H9 G8
  declarer: 3
  play: GZ
  traps: [sow-may-hide]
