version: 1
id: p2y5bahf
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 950
question:
  ask: price
  contract: sauspiel-S
  hand: EO HK G9 GU HZ SK SO GK
  partner: SU S9 EZ H9 H7 GA HU SA
  points: 85
  tricks: 6
  kontras: 0
  traps: [runners-skip-gaps]
origin:
  hands:
  - SZ GO EU EA G8 S8 E8 HO
  - EO HK G9 GU HZ SK SO GK
  - SU S9 EZ H9 H7 GA HU SA
  - EK E9 GZ E7 H8 HA G7 S7
  declarer: 1
  play: S8 SK SA S7 HU H8 EU SO EO H7 HA HO HK H9 GZ GO EA HZ EZ E7 GU SU G7 G8 G9 GA E9 E8 S9 EK SZ GK
