version: 1
id: pfqq23kx
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1140
question:
  ask: who-holds
  contract: sauspiel-S
  hands:
  - EO HU SZ S8 E9 EA GA HO
  - S9 SU S7 GK H9 GO GU G9
  - G7 E7 E8 H7 EU SA G8 GZ
  - SK EZ EK HA SO H8 HZ HK
  declarer: 0
  play: EO H9 H7 H8 HU GU EU HZ G7 HA GA G9 SK SZ
  seat: 1
  card: SA
  proof: {deals: 14700}
