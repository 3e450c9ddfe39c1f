version: 1
id: pk2oaet5
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - GO EK GK SZ E7 HK S9 GA
  - H7 G8 EA HZ HO GU E9 E8
  - SK EZ S8 HA GZ HU H9 SU
  - G9 S7 H8 EO G7 SO SA EU
  declarer: 3
  play: GO H7 H9 H8 HK HZ SU EU EO SZ GU HU SA S9 HO SK G8 GZ
  seat: 1
  card: GA
  proof: {deals: 1540}
