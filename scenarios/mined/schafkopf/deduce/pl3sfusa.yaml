version: 1
id: pl3sfusa
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-S
  hands:
  - E9 G8 EZ GU H7 SU E7 SA
  - G9 H8 SK HU S7 HZ S8 S9
  - EO HK EU SZ GK E8 GO HO
  - SO HA GZ EA H9 EK G7 GA
  declarer: 2
  play: GU H8 HK SO EA EZ HZ E8 S7 SZ HA SA GA G8 G9 GK
  seat: 3
  who: 1
  proof: {deals: 14700}
