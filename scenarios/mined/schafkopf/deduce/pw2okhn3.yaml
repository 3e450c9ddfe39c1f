version: 1
id: pw2okhn3
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - G7 HA EO H8 EA H7 GZ GK
  - HO G9 HK S9 E9 EK HZ H9
  - E7 SZ SO SU GO GA EZ GU
  - HU SA S8 SK E8 EU S7 G8
  declarer: 0
  play: EO H9 SU HU H7 HZ SO EU GO E8 HA HK
  seat: 1
  proof: {deals: 189644}
