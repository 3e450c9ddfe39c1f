version: 1
id: psz4zpfw
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - E9 GZ SU HA GK G8 GU H8
  - SK EU H9 S9 HO EA S8 SZ
  - H7 GO GA EZ SO HU HK E8
  - G9 EK G7 E7 EO S7 HZ SA
  declarer: 2
  play: E9 EA E8
  traps: [trump-follows-its-suit]
