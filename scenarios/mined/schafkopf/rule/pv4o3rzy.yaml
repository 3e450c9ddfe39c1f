version: 1
id: pv4o3rzy
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1100
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - SO S7 HO SA EU S8 HZ GK
  - G8 GA HK HA EK EZ GZ E7
  - S9 E8 EA H7 H8 SU G7 G9
  - SZ GU H9 HU SK EO GO E9
  declarer: 0
  kontras: [3]
  play: EU HK H7 H9 SO HA H8 GO EO HZ
  traps: [sow-may-be-discarded]
