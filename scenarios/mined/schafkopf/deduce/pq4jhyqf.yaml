version: 1
id: pq4jhyqf
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: solo-H
  hands:
  - HO S8 HU SA H7 HZ GU EO
  - SO SK G8 GO HK EZ EU SZ
  - S9 H9 SU EK E8 GZ S7 G9
  - G7 EA E9 HA GA E7 GK H8
  declarer: 0
  play: EO HK H9 H8 HU EU SU HA G8 GZ G7 HZ GU SO EK GA SK S7 E7 SA
  seat: 1
  card: HO
  proof: {deals: 32}
