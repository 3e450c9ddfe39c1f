version: 1
id: p73xqpct
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1140
question:
  ask: who-holds
  contract: sauspiel-E
  hands:
  - EU H8 EO S7 GA HZ SU EZ
  - EA GO HU H7 HK E7 SK SA
  - E8 H9 G7 GU S8 EK G9 S9
  - GZ E9 HA GK HO SO SZ G8
  declarer: 0
  play: EO HK H9 HA SU GO GU SO HU G7 HO H8 E9 EZ
  seat: 2
  card: EA
  proof: {deals: 34650}
