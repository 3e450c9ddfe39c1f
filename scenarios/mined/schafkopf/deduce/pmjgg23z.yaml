version: 1
id: pmjgg23z
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-S
  hands:
  - HK EO EU HA GZ S9 G8 H7
  - EA SU E9 HZ HO H9 E8 S8
  - GA GO SO HU H8 E7 GU GK
  - EZ S7 G7 SZ EK SK G9 SA
  declarer: 0
  kontras: [2]
  play: EO H9 H8 EZ H7 HZ HU G7 GA G9 G8 EA E7 EK S9 E8
  seat: 3
  who: 1
  proof: {deals: 10290}
