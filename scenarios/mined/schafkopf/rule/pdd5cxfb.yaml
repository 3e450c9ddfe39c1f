version: 1
id: pdd5cxfb
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - EO G9 E9 EU EA HU E7 EK
  - GA HK SK GK S7 GO SO H8
  - GZ G7 S8 SA E8 G8 H7 EZ
  - HO S9 HA GU SZ H9 HZ SU
  declarer: 1
  kontras: [3]
  play: EA HK EZ HZ S9 HU S7
  traps: [sow-may-hide]
