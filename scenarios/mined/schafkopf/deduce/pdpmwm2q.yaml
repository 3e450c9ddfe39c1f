version: 1
id: pdpmwm2q
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  contract: solo-S
  hands:
  - HA G7 GO E9 EK GU HZ SO
  - EO SU EU SK GA S9 HO G8
  - E7 EZ S7 SZ HK HU H7 SA
  - H9 E8 GZ GK G9 EA H8 S8
  declarer: 1
  play: HA SK H7 H8 EO S7 S8 GU SU SZ GZ SO E9 S9 E7 E8
  seat: 3
  who: 1
  proof: {deals: 4900}
