version: 1
id: p7nvrdiv
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  contract: sauspiel-E
  hands:
  - HA GO SZ SK GU EK S7 G8
  - HO SU GA HU H9 H7 E9 SA
  - S8 G9 E8 H8 EZ EO EU HZ
  - E7 GZ EA GK G7 SO HK S9
  declarer: 1
  play: EK E9 E8 EA SO HA H7 EO EZ E7 G8 H9 SU H8 HK GU
  seat: 1
  proof: {deals: 34650}
