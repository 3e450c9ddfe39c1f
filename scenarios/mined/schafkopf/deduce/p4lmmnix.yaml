version: 1
id: p4lmmnix
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: solo-E
  hands:
  - G9 E7 SK SZ S8 EZ GZ SU
  - EO GO E9 GA HZ E8 HO HA
  - EK H9 SO S9 EU SA G7 S7
  - EA H7 H8 G8 HU HK GK GU
  declarer: 1
  play: S8 E8 S7 EA H7 EZ HZ H9 G9 GA G7 G8
  seat: 0
  who: 1
  proof: {deals: 72072}
