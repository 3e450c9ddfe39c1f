version: 1
id: p2prphj5
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  contract: sauspiel-S
  hands:
  - G8 S9 H8 HU E8 HO G7 EA
  - H9 S8 HK SZ SK GU SU H7
  - EZ SO GA E9 EO GZ EU HZ
  - E7 G9 EK SA GK GO HA S7
  declarer: 1
  play: S9 SZ HZ SA GA G9 G7 HK SU EU GO H8 HA HO H7 SO EA H9 E9 EK
  seat: 3
  who: 1
  proof: {deals: 124}
