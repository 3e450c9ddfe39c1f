version: 1
id: pkbzngd6
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: wenz
  hands:
  - EZ EO SA HA G9 GK E9 H9
  - H8 EU HK GU EA HO HU HZ
  - H7 GO G8 S9 SZ SO SK S7
  - SU GA G7 EK GZ S8 E7 E8
  declarer: 1
  play: SA HU S7 S8 EU H7 SU H9 EA G8 E7 E9 H8 GO GA HA
  seat: 3
  card: GU
  proof: {deals: 255}
