version: 1
id: pzlve7pb
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1260
question:
  ask: who-holds
  contract: sauspiel-E
  hands:
  - H7 EZ G7 HU HK HZ GO S8
  - EO EA H9 GK GZ SO GA SK
  - SZ EU SA G8 HO E8 SU GU
  - EK E7 G9 S7 H8 E9 HA S9
  declarer: 0
  play: HU EO SU H8 SO HO HA GO H7 H9 GU S7 E8 E7
  seat: 3
  card: EA
  proof: {deals: 34650}
