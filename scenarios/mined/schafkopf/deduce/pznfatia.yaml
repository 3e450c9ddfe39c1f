version: 1
id: pznfatia
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 860
question:
  ask: trumps-left
  contract: sauspiel-E
  hands:
  - SZ H9 EU EZ HK HO HU SU
  - E7 S7 H7 SK EK GU G9 E8
  - G8 HZ GZ H8 SO S9 EA SA
  - GK E9 GO EO G7 S8 HA GA
  declarer: 0
  play: SU H7 H8 GO E9 EZ E7 EA SO EO H9 GU GA HK G9 GZ HO S7 HZ HA
  seat: 2
  proof: {deals: 340}
