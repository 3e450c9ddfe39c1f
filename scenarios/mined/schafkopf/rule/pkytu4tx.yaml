version: 1
id: pkytu4tx
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - SK GO HU E9 G9 EZ GZ HK
  - HO HZ H9 H8 S7 S8 GA G7
  - H7 HA EU SZ E7 EA EK S9
  - E8 SO GU SU GK EO G8 SA
  declarer: 3
  play: E9 HZ EA E8 GA HA GK
  traps: [trump-follows-its-suit]
