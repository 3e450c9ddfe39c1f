version: 1
id: pckosv3y
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - SA GO G9 EO HA HZ H7 G8
  - EZ GA SO HK S9 GZ E8 HO
  - HU H8 E7 S7 G7 GK H9 EA
  - SZ SU E9 EU S8 GU SK EK
  declarer: 0
  play: EO HK H8 SU GO SO H9 GU H7 HO HU EU S9 S7 S8 SA
  seat: 1
  proof: {deals: 29750}
