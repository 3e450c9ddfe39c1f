version: 1
id: pogtez6c
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-S
  hands:
  - E7 HZ E9 S9 SK EZ H7 GK
  - G8 SZ EO HO GA EA EU GZ
  - H8 G9 G7 HK E8 SA SO GU
  - GO S7 HA SU EK S8 HU H9
  declarer: 1
  play: S9 SZ SA S7 SO H9 H7 HO EO HK SU HZ EA E8 EK E7 GA G7 HA GK
  seat: 0
  who: 3
  proof: {deals: 400}
