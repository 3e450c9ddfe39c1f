version: 1
id: p67dookq
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 890
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - HU SU GA HZ EZ S8 E8 GK
  - HO GZ GO E9 EU SK S9 H7
  - SO EK G9 GU S7 E7 HA SZ
  - SA HK G7 EA H8 G8 EO H9
  declarer: 3
  play: HU H7 GU H8 G9 G7 GA GZ SU EU SO H9 E7 EA EZ E9
  seat: 0
  proof: {deals: 34650}
