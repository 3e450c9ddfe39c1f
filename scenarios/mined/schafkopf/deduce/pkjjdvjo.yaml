version: 1
id: pkjjdvjo
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-S
  hands:
  - HU HA H9 G7 EU G9 SU S8
  - S7 SO H8 GU E9 GZ EA S9
  - EZ GA SZ EO SA GK E8 EK
  - E7 GO H7 HZ HK HO SK G8
  declarer: 0
  play: SU H8 EO H7 GA G8 G7 GZ E8 E7 HA E9 HU GU GK HO GO H9 SO EK SK S8 S7
  seat: 3
  card: SA
  proof: {deals: 27}
