version: 1
id: pulhnv4q
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-S
  hands:
  - G8 S8 GK GA SA E8 EK EA
  - EU GZ HA S9 H7 E7 GU HU
  - EO HZ GO E9 SZ EZ HK SU
  - G9 S7 SO SK G7 HO H8 H9
  declarer: 2
  play: EA E7 E9 SK GA GZ HZ G7 EO H8 EK H7
  seat: 0
  who: 2
  proof: {deals: 257670}
