version: 1
id: p64oe2mu
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-E
  hands:
  - EU E9 HO S8 GA SU EO G9
  - SK GU H7 SO SZ H9 G7 EZ
  - HA EA S9 HU G8 HZ SA H8
  - E8 S7 GZ GO GK HK EK E7
  declarer: 0
  play: EO H7 HA HK SU H9 H8 GO E7 E9 EZ EA HU S7 EU SO G7 G8 GZ GA
  seat: 3
  proof: {deals: 1680}
