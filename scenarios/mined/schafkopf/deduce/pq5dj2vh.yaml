version: 1
id: pq5dj2vh
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 890
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - S9 GO HK E8 EU H9 GK HU
  - HA G8 SZ G9 H8 E9 EA SO
  - SK GZ SU EZ HO S7 EO GU
  - G7 S8 H7 EK HZ GA E7 SA
  declarer: 0
  play: HU H8 GU H7 GZ GA GK G8 HZ H9 HA SU S7 SA S9 SZ
  seat: 0
  proof: {deals: 34650}
