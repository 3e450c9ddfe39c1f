version: 1
id: ptyaitfy
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-S
  hands:
  - HA GA GU S8 S7 EO HO H9
  - EK S9 SO E8 EA E7 G9 SA
  - HK EU H8 GZ SK GO HZ H7
  - EZ HU G8 G7 SZ GK E9 SU
  declarer: 0
  kontras: [2]
  play: EO SO H7 SU GU G9 EU HU GO EZ H9 S9 SK SZ S7
  seat: 2
  card: SA
  proof: {deals: 3150}
