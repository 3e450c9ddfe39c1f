version: 1
id: pfawd6cj
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: solo-S
  hands:
  - E8 H9 GK HZ EZ G9 S9 S8
  - EK G7 SZ S7 HK EA E7 H8
  - SK EO HU HO SO HA GA GO
  - H7 SA EU G8 GZ SU GU E9
  declarer: 2
  play: G9 G7 GA G8 EO SU S8 S7 GO GU S9 SZ HO EU E8 H8
  seat: 3
  who: 2
  proof: {deals: 630}
