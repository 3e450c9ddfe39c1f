version: 1
id: pfm7k5kf
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 860
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - SK EA G8 GU HO S8 G9 H9
  - EK E9 GA EZ H8 SA EO EU
  - HK S7 GK GZ E7 S9 E8 HA
  - H7 G7 HU SO GO SU SZ HZ
  declarer: 3
  play: S8 SA S7 SZ EO HK HZ H9 EU HA H7 HO EA EZ E7 SU GO GU H8 E8
  seat: 1
  proof: {deals: 700}
