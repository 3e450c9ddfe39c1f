version: 1
id: p4jlvvvf
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - HK SA EZ H8 SO S8 E9 S9
  - EA HA E8 G8 SU GO S7 GA
  - GU HU EU H7 EO SK GK GZ
  - G7 H9 EK HO SZ HZ G9 E7
  declarer: 2
  play: SO SU H7 HO SZ SA S7 SK HK HA EO H9 EU HZ H8 GO
  seat: 3
  proof: {deals: 34650}
