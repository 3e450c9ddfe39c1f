version: 1
id: ppwebiak
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: wenz
  hands:
  - G9 H9 H7 HO GO G7 S9 SK
  - EZ G8 GA GK S8 EO EK HK
  - S7 SO GZ E8 H8 SZ E9 SU
  - SA E7 EU HZ GU HA EA HU
  declarer: 3
  play: S9 S8 S7 SA EU G7 G8 SU EA G9 EO E8 HA H7 HK H8
  seat: 2
  card: GU
  proof: {deals: 525}
