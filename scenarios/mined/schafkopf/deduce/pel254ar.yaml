version: 1
id: pel254ar
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1230
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - G7 HO H8 GU SZ S7 EU HU
  - E8 E9 G9 E7 EK SU GK S9
  - EA EZ HK EO GO SA S8 HZ
  - HA H7 SO GA H9 SK GZ G8
  declarer: 0
  kontras: [2]
  play: HU SU HK HA GU S9 HZ H7 EU G9 GO H9 EA SO HO E7 S7 GK SA SK
  seat: 2
  card: GA
  proof: {deals: 10}
