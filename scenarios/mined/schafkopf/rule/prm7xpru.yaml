version: 1
id: prm7xpru
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - G7 SK E7 GK EO E9 GO S8
  - E8 H8 HK S7 HO G8 H9 G9
  - H7 GA SA HU EZ GZ EU SO
  - SU EK HA EA SZ GU S9 HZ
  declarer: 2
  play: E7 E8 EZ
  traps: [sow-may-hide]
