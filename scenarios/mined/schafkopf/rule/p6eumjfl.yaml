version: 1
id: p6eumjfl
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - GZ HZ H8 E7 EK HU G9 E8
  - E9 S8 HK SA EU H9 GA SK
  - GO S7 SU HO S9 H7 SZ G8
  - EO G7 HA EZ EA GK SO GU
  declarer: 2
  play: G9 GA G8
  traps: [trump-follows-its-suit]
