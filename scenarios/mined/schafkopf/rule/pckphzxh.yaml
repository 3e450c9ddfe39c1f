version: 1
id: pckphzxh
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - GO SK H7 E7 EU G7 GK EZ
  - S8 GA HU EO HO G9 GZ HZ
  - H9 HA GU E9 SO EA S7 S9
  - EK SA SZ E8 G8 HK SU H8
  declarer: 1
  play: SK S8 S7 SA SU H7 HU GU EA E8 E7
  traps: [trump-follows-its-suit]
