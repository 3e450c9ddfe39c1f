version: 1
id: po7bsiln
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - HU EA SO EU H7 S9 SZ G9
  - G8 GO E8 EO HA E7 SU GK
  - EZ H8 GZ HZ G7 S8 GA EK
  - HO E9 H9 SK SA HK GU S7
  declarer: 1
  play: G9 G8
  traps: [sow-may-hide]
