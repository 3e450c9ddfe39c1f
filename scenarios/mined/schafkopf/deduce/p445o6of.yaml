version: 1
id: p445o6of
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: solo-S
  hands:
  - SK H8 GK SZ HK GA H9 EK
  - EA HO S7 GO EO S9 EU G9
  - E8 HA G8 HZ GU EZ GZ E7
  - SO E9 S8 SU HU G7 SA H7
  declarer: 1
  play: GA G9 GZ G7 H8 S7 HZ H7 EO GU S8 SK GO G8 SU SZ HO E7 HU H9
  seat: 1
  card: SO
  proof: {deals: 140}
