version: 1
id: p7jfknh3
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: hard
rating: 1580
question:
  ask: fewest-trumps
  contract: sauspiel-E
  hands:
  - SA G7 S8 HU H9 E7 EU SZ
  - GZ G9 S7 GK GA G8 S9 SK
  - H8 HK E8 GO HZ EZ EO EA
  - E9 HO SO H7 GU HA EK SU
  declarer: 3
  play: E7 S7 EA EK EO HA H9 S9 GO H7 HU G8
  seat: 0
  who: 2
  proof: {deals: 252}
