version: 1
id: pf6z2iys
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-E
  hands:
  - H9 E7 SA HK EU EO GK SK
  - E9 EA E8 G7 GZ G8 S9 GU
  - EZ SO SU HZ G9 GO GA S8
  - H8 HU S7 HA SZ EK H7 HO
  declarer: 2
  play: E7 EA EZ EK GU SU HO HK S7 SA S9 S8 GK GZ GA HA SZ SK E8 HZ
  seat: 0
  who: 3
  proof: {deals: 400}
