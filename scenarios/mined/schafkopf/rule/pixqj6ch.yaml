version: 1
id: pixqj6ch
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - G8 EA S9 GU H8 G9 HU SU
  - HA S7 SA GO EO GZ H9 H7
  - SZ HK SO GK SK HZ EU E9
  - EZ G7 E7 GA E8 S8 HO EK
  declarer: 1
  play: G8 GZ GK GA HO H8 HA HK E7 EA
  traps: [trump-follows-its-suit]
