version: 1
id: p55j2yl4
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1140
question:
  ask: who-holds
  contract: sauspiel-S
  hands:
  - SA EK E8 GA H7 H9 GZ HA
  - EA S7 HK GK HZ G9 EO E7
  - GO SZ SO H8 S9 SK S8 GU
  - E9 SU G8 EZ G7 HO EU HU
  declarer: 2
  play: H9 HK H8 SU G7 GA G9 SZ H7 HZ GO HU GU EU HA EO S7 S8 G8
  seat: 2
  card: SA
  proof: {deals: 1680}
