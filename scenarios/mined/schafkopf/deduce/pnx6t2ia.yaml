version: 1
id: pnx6t2ia
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: hard
rating: 1450
question:
  ask: fewest-trumps
  contract: sauspiel-E
  hands:
  - SO GU H9 S8 EU EK G9 HK
  - EZ H7 HA S9 SU GZ S7 E9
  - SA E8 HO SZ HU G8 EO H8
  - E7 SK G7 EA GK HZ GO GA
  declarer: 0
  play: GU H7 H8 HZ EU HA HO GO GA G9 GZ G8 G7 S8 S7 E8 SK HK S9 SZ
  seat: 1
  who: 0
  proof: {deals: 160}
