version: 1
id: plqkb3f3
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 860
question:
  ask: trumps-left
  contract: solo-S
  hands:
  - G9 SO HO SK GO HA SU S9
  - EZ S7 E9 EA H9 E8 G8 S8
  - HU GZ GU G7 SA H8 EK HK
  - E7 GA EO GK H7 SZ EU HZ
  declarer: 0
  play: GO S7 HU EO GA G9 G8 GZ GK SO H9 G7 HO S8 GU SZ S9 EA SA EU
  seat: 2
  proof: {deals: 700}
