version: 1
id: p7us5gf5
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1140
question:
  ask: who-holds
  contract: sauspiel-E
  hands:
  - HZ E9 SK EA GK HK HO S8
  - EK S9 G7 GU HA SZ H7 EO
  - S7 H9 SU GO SO EU HU EZ
  - H8 GZ GA SA G8 G9 E8 E7
  declarer: 2
  play: HO H7 H9 H8 HK EO SU E7 EK EZ E8
  seat: 2
  card: EA
  proof: {deals: 199584}
