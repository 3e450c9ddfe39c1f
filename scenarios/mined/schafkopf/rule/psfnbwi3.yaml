version: 1
id: psfnbwi3
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - SO S9 GO S8 EK GZ G9 GU
  - HK G8 EA H8 EO HU EU E7
  - GA GK HA SK SA EZ SU H9
  - E8 H7 G7 S7 E9 HO HZ SZ
  declarer: 1
  play: G9 G8
  traps: [sow-may-hide]
