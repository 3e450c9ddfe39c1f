version: 1
id: ptogokmc
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: solo-E
  hands:
  - GU EZ SZ E7 HU EO GO HA
  - G9 H9 S7 SA EU SO SK H7
  - E9 HZ HK HO GK H8 EA G8
  - SU S8 EK G7 S9 E8 GA GZ
  declarer: 0
  play: EO EU E9 E8 GO SO EA EK GU G9 HO SU H8 S8 HA H7 HU H9 G8 S9
  seat: 1
  card: EZ
  proof: {deals: 40}
