version: 1
id: p4gm2f4y
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-E
  hands:
  - H7 SO G9 E8 E7 EK EO GK
  - SU G8 EZ GU HK SK G7 HZ
  - GA H9 S7 HU HA S9 GZ EA
  - SZ H8 SA S8 E9 GO HO EU
  declarer: 3
  play: E7 EZ EA E9 HU H8 H7 GU SK S7 S8 GK G7 GA SZ G9
  seat: 1
  who: 0
  proof: {deals: 10290}
