version: 1
id: p3d5llj7
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  contract: sauspiel-E
  hands:
  - G8 G9 GK EO EA EZ SK HA
  - E7 EU SZ SA E9 GO SU HZ
  - SO H7 H8 EK GU S8 HK GZ
  - G7 E8 HO S7 HU H9 S9 GA
  declarer: 1
  play: EO HZ H7 H9 HA GO H8 HU SU GU HO G8 E8 EA E7 EK
  seat: 1
  proof: {deals: 14700}
