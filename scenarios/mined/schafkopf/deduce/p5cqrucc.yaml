version: 1
id: p5cqrucc
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: solo-S
  hands:
  - S9 EO E9 S7 HU HO EU SA
  - H9 G7 HK HZ GZ SO H7 GO
  - EA GA G8 EK GU HA S8 SK
  - SU GK EZ E7 H8 E8 SZ G9
  declarer: 0
  play: EO SO S8 SU HO GO SK SZ H7 HA H8 SA EU H9 GU E7 E9 GZ EA EZ
  seat: 2
  card: HU
  proof: {deals: 10}
