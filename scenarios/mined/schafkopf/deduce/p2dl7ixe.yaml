version: 1
id: p2dl7ixe
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - GA SA EO S8 G9 HZ S7 G8
  - EZ G7 H7 S9 E9 GO H9 HU
  - E8 EA HK SZ GU H8 SK HA
  - HO SO EK SU E7 GK EU GZ
  declarer: 3
  play: EO H7 H8 SU HZ GO HA EU G7 HK GK
  seat: 1
  card: GA
  proof: {deals: 199584}
