version: 1
id: pfqwlclk
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1210
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - GZ G8 HO HZ HU GA S7 G9
  - H8 HA EZ SK S9 SU GO SO
  - SZ S8 E8 G7 EO H9 EK H7
  - EU HK GK EA E7 SA E9 GU
  declarer: 1
  play: GA HA G7 GK SU H7 HK HU G8 H8 H9
  traps: [sow-may-be-discarded]
