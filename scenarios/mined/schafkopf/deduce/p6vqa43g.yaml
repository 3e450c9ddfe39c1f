version: 1
id: p6vqa43g
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - SU EK GK GA H8 SK G8 G7
  - HO HA SZ E9 S7 S8 E8 SA
  - G9 HZ S9 EU GO GU SO H9
  - EZ EO H7 HU HK GZ E7 EA
  declarer: 2
  play: G7 HA G9 GZ SA S9 EA SK S7 H9 HK SU H8 HO GO H7 SO EO G8 SZ
  seat: 3
  card: EU
  proof: {deals: 3}
