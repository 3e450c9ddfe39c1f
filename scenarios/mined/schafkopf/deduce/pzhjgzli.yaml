version: 1
id: pzhjgzli
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-E
  hands:
  - EU GZ EK GK EA H9 EO SZ
  - H7 HK GU HZ H8 HO E7 HA
  - SK E9 SO E8 EZ G9 GO SU
  - GA SA S9 G8 S7 S8 HU G7
  declarer: 1
  play: EO HA SU HU EU H7 SO G7 E8 G8
  seat: 2
  card: EA
  proof: {deals: 21168}
