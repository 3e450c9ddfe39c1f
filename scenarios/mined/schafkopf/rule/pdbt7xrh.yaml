version: 1
id: pdbt7xrh
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - HA H7 GK EA SK G7 HZ GA
  - E8 H8 HU S7 G8 GU H9 EU
  - GZ SA G9 EK E7 SZ SU SO
  - EO EZ E9 HO GO S9 HK S8
  declarer: 3
  play: H7 H8 SU HK E7 EZ EA
  traps: [trump-follows-its-suit]
