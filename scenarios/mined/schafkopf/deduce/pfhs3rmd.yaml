version: 1
id: pfhs3rmd
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - EO SU E7 EZ S7 S9 EU GA
  - H7 HZ E9 G9 G8 S8 HK SK
  - EA GU SA G7 GK GZ H9 EK
  - HA H8 SZ SO HU GO E8 HO
  declarer: 3
  play: S7 S8 SA SZ GU H8 EU HZ GA G8 GZ HA GO EO HK H9
  seat: 2
  proof: {deals: 23100}
