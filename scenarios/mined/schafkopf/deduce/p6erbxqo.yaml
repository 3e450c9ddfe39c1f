version: 1
id: p6erbxqo
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1240
question:
  ask: sure-voids
  contract: sauspiel-G
  hands:
  - EO S8 S7 E8 H7 S9 SA G9
  - H8 G7 GU SO SK SZ HA GZ
  - HO EZ HU GO SU HZ GK E7
  - E9 G8 H9 EK EA GA HK EU
  declarer: 2
  play: G9 G7 GK GA EU H7 H8 HZ HK EO HA SU SA SK HU EA GO H9 E8 GU
  seat: 1
  suit: gras
  proof: {deals: 20}
