version: 1
id: p2rm2v7w
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-S
  hands:
  - GO G7 SK E9 HZ GU EU HO
  - SO HK EA H9 SA H7 S8 E7
  - GZ SZ EZ E8 H8 G8 EO S9
  - GA HA G9 HU EK GK SU S7
  declarer: 0
  play: GO H7 H8 SU GU H9 EO HA S9 S7 SK SA SO E8 HU HZ HK G8 G9 EU
  seat: 1
  card: HO
  proof: {deals: 560}
