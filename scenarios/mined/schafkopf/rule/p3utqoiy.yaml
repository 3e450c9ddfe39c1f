version: 1
id: p3utqoiy
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - HA SU E8 SA G7 HK HU G8
  - H7 HZ HO EO EU GK E9 H9
  - G9 SO EZ SK GO H8 S9 EK
  - GZ EA SZ S8 GA E7 GU S7
  declarer: 1
  play: G7 GK G9
  traps: [sow-may-hide]
