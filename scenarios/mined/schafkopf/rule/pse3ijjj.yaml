version: 1
id: pse3ijjj
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1100
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - GA S7 EA GO S9 GU SA E8
  - E9 HO HU G8 SK E7 EU EO
  - H7 SU GK SO HK HZ HA EK
  - H9 H8 EZ G7 S8 SZ GZ G9
  declarer: 1
  kontras: [2]
  play: GO HU H7 H8 GU HO HK H9 EO SU G7
  traps: [sow-may-be-discarded]
