version: 1
id: pnj2y2ie
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-E
  hands:
  - EO HZ SU EK G7 G8 SA SO
  - H8 SK S9 HA E8 EA EU S8
  - GA GU HU S7 G9 E7 GO GK
  - H9 E9 HO GZ H7 HK SZ EZ
  declarer: 0
  play: EO HA HU H7 SU H8 GU HK E7 E9 EK EA EU GO H9 SO GA GZ G7 E8
  seat: 1
  proof: {deals: 1680}
