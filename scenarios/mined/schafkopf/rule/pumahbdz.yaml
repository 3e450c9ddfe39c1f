version: 1
id: pumahbdz
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1100
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - H9 G8 HO HU H7 HA G9 S8
  - EK GO EA SO SK GK GU HK
  - E7 HZ H8 SZ GZ EO S9 GA
  - EU EZ E9 E8 G7 SA S7 SU
  declarer: 0
  play: HU HK H8 SU H7 GU HZ EU E8 HA EK E7 H9 SO EO
  traps: [sow-may-be-discarded]
