version: 1
id: piwznxqv
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1210
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - E7 S9 SU EK SK HU EU HO
  - E9 GU HZ H8 S8 E8 SO GZ
  - EZ SZ SA H7 EO G7 S7 GA
  - EA GO HA GK HK G8 G9 H9
  declarer: 3
  play: E7 E8 EZ EA H9 SU H8 H7 EK E9
  traps: [sow-may-be-discarded]
