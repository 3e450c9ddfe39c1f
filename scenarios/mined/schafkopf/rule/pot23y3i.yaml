version: 1
id: pot23y3i
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - S9 H7 GZ G8 HK EO GA E7
  - EK GU G9 HO HU H9 HZ GK
  - SZ S8 E8 HA EU SO EZ SA
  - E9 GO G7 EA H8 S7 SK SU
  declarer: 1
  play: E7 EK E8
  traps: [sow-may-hide]
