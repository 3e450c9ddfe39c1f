version: 1
id: pqucvqe5
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - S9 EO G8 GA SU SK E8 HA
  - GZ HU H8 GO SA GK SO HK
  - G7 E7 HO E9 EA H9 GU G9
  - EK EU HZ EZ SZ H7 S8 S7
  declarer: 1
  play: EO HK H9 H7 SU GO GU EU SO HO HZ HA G7 S7
  seat: 2
  card: GA
  proof: {deals: 25200}
