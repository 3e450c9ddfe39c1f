version: 1
id: p6d47lny
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - HU EZ SK SZ E9 GU HA E7
  - H8 GK E8 GA SO EO G9 S9
  - SA HZ HK EK GO EA H9 G7
  - EU HO SU S7 GZ S8 H7 G8
  declarer: 2
  play: E7 E8 EA H7 G8 HA
  traps: [sow-may-hide]
