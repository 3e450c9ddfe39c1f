version: 1
id: phhpqwwd
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  contract: solo-H
  hands:
  - GO H9 SO HZ G9 HO HU GU
  - E9 GA H8 EO SU E7 S9 EK
  - SA EA GK SK SZ E8 GZ EU
  - H7 EZ S7 S8 G7 G8 HK HA
  declarer: 0
  play: GO EO EU HA GA GK G7 G9 S9 SZ S7 HZ HO H8 E8 H7
  seat: 3
  proof: {deals: 1475}
