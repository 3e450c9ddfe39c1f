version: 1
id: plqx4jlj
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1140
question:
  ask: who-holds
  contract: sauspiel-E
  hands:
  - E9 H8 HU H7 EO EK GO GA
  - HO HK HZ S7 SA S8 G9 SO
  - S9 GZ SK G8 G7 EA GK E7
  - H9 SZ EZ HA E8 GU EU SU
  declarer: 0
  play: EO HK GZ H9 GO HZ SK SU H7 SO E7 HA SA S9 SZ HU GA G9 GK GU E8 E9 S7
  seat: 0
  card: EA
  proof: {deals: 14}
