version: 1
id: p3gtdb62
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - HU EZ S9 E7 S8 EA EO GU
  - GZ SU HA GA EK HO S7 GK
  - SA H8 G9 SK HZ G7 E9 H7
  - SZ HK G8 SO E8 EU GO H9
  declarer: 3
  play: S8 S7
  traps: [sow-may-hide]
