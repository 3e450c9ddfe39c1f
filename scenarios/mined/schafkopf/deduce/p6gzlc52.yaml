version: 1
id: p6gzlc52
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-E
  hands:
  - E7 SK EA S7 SU G8 G9 EO
  - GK SO EK G7 HO S9 GO H7
  - SZ HU H8 EU H9 SA HZ E8
  - GZ E9 EZ S8 GA HK GU HA
  declarer: 1
  play: EO H7 H8 HK SU SO H9 GU GO HU HA SK S9 SA S8 S7 E8 E9
  seat: 2
  card: EA
  proof: {deals: 2390}
