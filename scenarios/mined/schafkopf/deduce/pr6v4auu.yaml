version: 1
id: pr6v4auu
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1140
question:
  ask: who-holds
  contract: sauspiel-E
  hands:
  - EU EK H9 G9 GO H7 HA SU
  - SO SZ EZ S9 G7 HO GZ E8
  - E7 GK HZ S7 E9 G8 SA S8
  - HU EA HK GA H8 GU SK EO
  declarer: 0
  play: SU SO HZ EO GU H7 HO E7 E8 E9
  seat: 0
  card: EA
  proof: {deals: 199584}
