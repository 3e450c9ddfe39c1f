version: 1
id: p6hywbba
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - EZ SO G9 EA GO S8 GU S7
  - E9 S9 G7 GK E8 HU HO G8
  - GA EO SU SZ EU H9 H7 EK
  - HK SA E7 SK HZ HA GZ H8
  declarer: 2
  play: S7 S9 SZ
  traps: [sow-may-hide]
