version: 1
id: p26nrmv2
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: wenz
  hands:
  - S9 SZ H9 EO HU SK G7 GZ
  - E7 E9 H7 G9 GO H8 HA G8
  - E8 GA EZ EU HZ HO SU GU
  - EA HK EK GK S7 S8 SO SA
  declarer: 2
  play: S9 E7 SU S7 EU S8 HU E9 GA GK G7 G8 E8 EA EO HA
  seat: 0
  card: GU
  proof: {deals: 350}
