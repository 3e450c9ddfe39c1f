version: 1
id: p3xaszqc
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-E
  hands:
  - HA SZ SU SK G9 E9 GO G7
  - EO SA HZ HU EK HO GA EZ
  - E8 GK GU EA S9 E7 H8 S8
  - HK GZ G8 H7 H9 SO EU S7
  declarer: 1
  play: E9 EZ EA HK S7 SZ SA S8 EO H8 H7 SU HU GU EU HA G8 G7 GA GK
  seat: 0
  who: 3
  proof: {deals: 400}
