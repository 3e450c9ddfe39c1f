version: 1
id: pt4d65bn
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - E8 SO S8 HU HO GU E9 GA
  - H9 EU S9 HA SU EA EK G7
  - GK HK H7 S7 G8 GZ SZ H8
  - SK HZ E7 GO EZ EO SA G9
  declarer: 0
  play: HU H9 H7 HZ GU HA H8 GO EO SO SU HK G9 GA G7 G8
  seat: 3
  proof: {deals: 29750}
