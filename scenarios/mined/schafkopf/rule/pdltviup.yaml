version: 1
id: pdltviup
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - E7 SU E8 GU S7 S9 HO G8
  - HA E9 EU GK SZ HK EK G9
  - H9 EA G7 EO SK GA SA S8
  - HZ GZ SO GO HU H8 EZ H7
  declarer: 3
  play: E7 E9 EA EZ EO HZ SU HK H9 H7 GU HA G8 G9 GA
  traps: [trump-follows-its-suit]
