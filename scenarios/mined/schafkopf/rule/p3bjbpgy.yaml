version: 1
id: p3bjbpgy
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - GK H8 E7 H7 HZ SK EZ HO
  - EO SO EK SU S7 EU GZ HU
  - H9 SA GA S8 G9 S9 EA G8
  - GO E8 GU HK E9 SZ HA G7
  declarer: 1
  play: GK GZ
  traps: [sow-may-hide]
