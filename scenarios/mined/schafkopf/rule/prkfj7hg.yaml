version: 1
id: prkfj7hg
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - EA H7 GZ HZ G9 E7 S9 GK
  - SO G8 GA SZ HK E9 E8 H9
  - S8 GO S7 G7 HO EU H8 SU
  - EZ EO HU HA SA SK GU EK
  declarer: 2
  play: G9
  traps: [sow-may-hide]
