version: 1
id: pqqkk6es
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-G
  hands:
  - G8 S9 G9 EO S8 SZ HO E8
  - HU E7 EA EK S7 HA HZ H7
  - E9 EU SO GU GO GZ EZ GK
  - SK GA SA H9 HK SU G7 H8
  declarer: 2
  play: G8 HA GK GA EA E9 HK E8 SU EO HZ GU G9 S7 GZ G7 GO H8 HO H7
  seat: 0
  who: 3
  proof: {deals: 400}
