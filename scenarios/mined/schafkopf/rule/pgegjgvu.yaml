version: 1
id: pgegjgvu
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - EO SA E9 EZ S7 H8 S8 G7
  - HO HA HK GO G9 EK E8 G8
  - H7 SK EA GU GK EU E7 SO
  - GZ SZ GA S9 HZ HU SU H9
  declarer: 1
  play: E9 E8 EA HZ GA G7 G8
  traps: [trump-follows-its-suit]
