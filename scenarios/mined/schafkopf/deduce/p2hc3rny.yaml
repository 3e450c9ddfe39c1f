version: 1
id: p2hc3rny
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-S
  hands:
  - GK S9 SO E7 G7 HU E9 S8
  - H8 GA EA HO EK SK H9 HK
  - SA EU H7 SZ HA E8 EZ G8
  - EO G9 SU GZ GU HZ S7 GO
  declarer: 1
  kontras: [3]
  play: S8 SK SA S7 EU GO HU H8 G9 G7 GA G8 H9 H7 HZ SO E7 EA EZ SU
  seat: 0
  who: 3
  proof: {deals: 700}
