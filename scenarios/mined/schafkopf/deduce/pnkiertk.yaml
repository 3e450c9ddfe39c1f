version: 1
id: pnkiertk
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - EK S9 EO SA G7 HZ GU G9
  - EA EZ HU E9 SK SO HO EU
  - S7 HK H7 SU H8 G8 GZ S8
  - SZ GK E7 HA E8 GA H9 GO
  declarer: 1
  play: EO HU H7 H9 GU EU H8 GO SZ SA SK S7 HZ SO HK HA
  seat: 3
  proof: {deals: 34650}
