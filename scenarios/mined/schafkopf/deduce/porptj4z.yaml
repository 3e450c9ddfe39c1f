version: 1
id: porptj4z
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - SA H9 H8 HA E8 GZ E9 GA
  - G8 EU EZ H7 EO S7 S8 EK
  - EA G9 HZ SZ SU SK G7 SO
  - GK S9 E7 GO GU HK HO HU
  declarer: 3
  play: H9 H7 SU HU GO H8 EO HZ G8 G7 GK GA HA EU SO HO E7 E8 EZ EA
  seat: 2
  proof: {deals: 1680}
