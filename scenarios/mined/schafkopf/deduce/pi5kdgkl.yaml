version: 1
id: pi5kdgkl
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: wenz
  hands:
  - GK GO EK GZ S9 EZ H8 SA
  - SU GU EU S8 H9 SZ HA HK
  - G7 E8 H7 GA E7 S7 HU SO
  - E9 HZ HO EO G9 G8 SK EA
  declarer: 1
  play: SA S8 SO SK GO SU G7 G8 EU HU G9 H8 HA H7 HO S9 SZ S7 E9 GK
  seat: 2
  card: GU
  proof: {deals: 84}
