version: 1
id: pbdug6wv
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-E
  hands:
  - GU G7 E7 G8 EO EK EU EA
  - HO SO H7 GO HU E8 HZ S9
  - GA SU HA SK GK H8 S8 E9
  - SZ GZ S7 H9 HK EZ G9 SA
  declarer: 1
  play: EO HZ H8 H9 EU H7 HA HK GU SO SU S7 E8 E9 EZ
  seat: 3
  card: EA
  proof: {deals: 34650}
