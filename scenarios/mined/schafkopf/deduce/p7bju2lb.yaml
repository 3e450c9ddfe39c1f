version: 1
id: p7bju2lb
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1240
question:
  ask: sure-voids
  contract: sauspiel-S
  hands:
  - HA E9 GU HO H8 GO H7 SK
  - EK HU HK G7 EU GK S7 SO
  - S9 H9 G8 EO EA S8 SZ EZ
  - GA GZ HZ SU E8 E7 G9 SA
  declarer: 0
  play: GO HK EO SU S8 SA SK S7 HZ HO HU H9 H7 EU G8 E7 EK EZ E8 E9
  seat: 1
  suit: schellen
  proof: {deals: 20}
