version: 1
id: pk5cc3cv
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 890
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - H8 SZ SA HZ G8 EU S8 H7
  - GK GZ SO HU EA H9 EO E8
  - GO E7 G9 EZ SK S9 GA S7
  - E9 HA SU EK GU G7 HO HK
  declarer: 1
  play: G8 GZ GA G7 GO HK H7 H9 G9 E9 S8 GK EO EZ SU H8
  seat: 0
  proof: {deals: 2450}
