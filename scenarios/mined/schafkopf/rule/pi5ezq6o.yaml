version: 1
id: pi5ezq6o
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-S
  hands:
  - H7 EA SO SZ G7 HA EO GZ
  - HO EK GA S8 HZ E9 G9 SK
  - EZ SA H8 E7 HU H9 S7 E8
  - S9 GK G8 HK EU SU GU GO
  declarer: 0
  play: EO HZ H8 HK H7 HO H9 SU S8 SA S9
  traps: [trump-follows-its-suit]
