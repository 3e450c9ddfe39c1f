version: 1
id: p3yrpx67
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  contract: solo-G
  hands:
  - E9 H7 SZ EU H8 G7 HK EA
  - G9 GK GO S8 GU GZ HU SO
  - H9 EO GA HZ S7 S9 G8 HA
  - SA E8 E7 SU EZ EK HO SK
  declarer: 1
  play: EA GZ GA EZ HA SK H7 GK
  seat: 0
  who: 1
  proof: {deals: 60060}
