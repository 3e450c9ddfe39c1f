version: 1
id: pbc2e5wi
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1140
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - GU H9 GO G7 EO SA GK SK
  - E7 S8 EZ S9 HO SO E9 GZ
  - GA HA H7 HK EU SZ HU E8
  - EK H8 S7 SU HZ G9 G8 EA
  declarer: 0
  play: EO SO HA H8 GO HO HK SU H9 GZ H7 HZ G8 G7 S8
  seat: 0
  card: GA
  proof: {deals: 8820}
