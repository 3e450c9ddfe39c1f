version: 1
id: pgziv2qh
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  contract: solo-E
  hands:
  - H7 G7 S7 E9 S9 S8 SK EA
  - G9 HK E8 GO SZ H9 GK SU
  - SA HO H8 HA HZ GZ GA E7
  - EZ G8 SO EU EK GU HU EO
  declarer: 3
  play: G7 G9 GZ G8 SA EZ S7 SZ EO E9 E8 E7 HU EA SU HO HA EK H7 H9
  seat: 2
  who: 3
  proof: {deals: 200}
