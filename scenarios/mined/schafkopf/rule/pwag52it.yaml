version: 1
id: pwag52it
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - S7 H8 GZ HK G7 EZ SK SA
  - SU GO SO G8 HA EO E8 HZ
  - E9 GK GA H9 S9 EA S8 HO
  - SZ H7 EU GU G9 EK HU E7
  declarer: 1
  play: EZ E8
  traps: [sow-may-hide]
