version: 1
id: pg267aof
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - HZ GO SZ EZ S8 EO SK GZ
  - HA G8 HK EA SO E9 EK H9
  - SU S9 GU HO H7 H8 E7 GA
  - GK E8 S7 G9 EU G7 SA HU
  declarer: 2
  play: EZ
  traps: [sow-may-hide]
