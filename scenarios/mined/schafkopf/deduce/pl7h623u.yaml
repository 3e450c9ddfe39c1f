version: 1
id: pl7h623u
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: easy
rating: 910
question:
  ask: sure-voids
  contract: sauspiel-G
  hands:
  - HO G7 GU S9 HA EO EA S8
  - H9 S7 SU G8 EU SK SA GZ
  - EK E9 GK SO GA SZ HK E8
  - E7 HZ G9 GO HU H7 H8 EZ
  declarer: 0
  play: EO H9 HK H7 GU SU SO HZ E8 E7 EA EU G8 GA G9 G7 E9 EZ S8 SA
  seat: 0
  suit: eichel
  proof: {deals: 1120}
