version: 1
id: p7bcjipx
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-S
  hands:
  - EA EU S9 G8 GK G9 SU GZ
  - GA SO EK E9 GU H9 G7 S8
  - HK GO E7 HA HO SK EZ H8
  - SA E8 HU S7 HZ H7 SZ EO
  declarer: 2
  play: S9 S8 SK SA EO SU H9 HA HU EU GU HO GO HZ G8 SO HK H7 G9 G7
  seat: 3
  card: H8
  proof: {deals: 560}
