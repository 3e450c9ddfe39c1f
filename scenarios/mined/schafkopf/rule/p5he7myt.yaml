version: 1
id: p5he7myt
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - SU EU E8 GU G7 S8 GO EA
  - H8 SK E9 GZ GK HK GA S9
  - S7 SO SZ HA EK SA H9 HU
  - G8 HO E7 H7 EZ HZ EO G9
  declarer: 0
  play: SU H8 HU H7 SA HZ S8 S9 G8 G7
  traps: [sow-may-hide]
