version: 1
id: pauw2jc2
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - GK EZ HA E9 SA EA HZ E7
  - E8 H7 GA EK GZ G9 HU HK
  - G8 SK S9 H9 GO H8 EO SU
  - G7 SZ SO S7 EU S8 HO GU
  declarer: 2
  play: GK GA G8 G7 HU GO GU HZ EO EU HA HK H8 SO EA H7
  seat: 3
  proof: {deals: 14700}
