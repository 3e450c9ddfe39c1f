version: 1
id: psqxkadh
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - GA E8 G9 EA SK SU H9 SO
  - GZ H7 HZ G7 HO SA EU HU
  - GO HA HK EZ G8 S7 SZ E7
  - S9 GU S8 E9 EK EO GK H8
  declarer: 1
  play: SO H7 HA EO GK GA G7 G8 SU HU HK GU E9 EA GZ E7 H9 EU GO H8
  seat: 0
  proof: {deals: 700}
