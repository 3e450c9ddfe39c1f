version: 1
id: p5uqziwb
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-G
  hands:
  - H7 EK GZ S8 G8 GK S7 S9
  - EA SO SU SA SK HK H8 GO
  - E8 H9 GU EZ EO HA G7 E9
  - HZ HU HO G9 SZ GA EU E7
  declarer: 2
  kontras: [1]
  play: G8 HK G7 GA EA E8 E7 EK SA HA SZ S7 EO HZ H7 H8
  seat: 0
  who: 1
  proof: {deals: 15750}
