version: 1
id: pkbf57gu
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-E
  hands:
  - GU HA G7 EZ G8 HO SA SO
  - GZ EK GO E9 EU SK E7 H9
  - HZ E8 HK H8 GK S8 S7 SZ
  - G9 EA S9 GA EO H7 SU HU
  declarer: 0
  play: GU H9 H8 H7 SO GO HZ EO HU HO EU HK SA SK S7 S9
  seat: 1
  proof: {deals: 14280}
