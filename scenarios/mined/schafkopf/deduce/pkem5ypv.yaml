version: 1
id: pkem5ypv
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-E
  hands:
  - E8 GA SO H8 EK SZ EA E7
  - GK SA G9 G7 HU GU SU H9
  - G8 GO HO HA S9 GZ S8 EZ
  - EU H7 SK HZ S7 EO HK E9
  declarer: 3
  play: E7 H9 EZ E9 SA S8 S7 SZ G7 G8 HZ GA EO H8 SU HA
  seat: 0
  who: 3
  proof: {deals: 8820}
