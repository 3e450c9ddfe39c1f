version: 1
id: pjcngpc5
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-S
  hands:
  - SO SZ GK HZ EZ S7 G9 GA
  - H8 G8 E8 EO G7 SA GZ GO
  - EU EA S9 HA HU EK H9 HK
  - E7 SU HO GU E9 SK S8 H7
  declarer: 2
  play: S7 SA S9
  traps: [trump-follows-its-suit]
