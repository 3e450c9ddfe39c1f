version: 1
id: poobx45b
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-G
  hands:
  - EK GK E9 H7 E8 SU EZ G7
  - GA HZ G9 EA HA SK H9 S8
  - SZ GU HU H8 GZ S9 SA GO
  - E7 G8 HO HK EU SO EO S7
  declarer: 2
  kontras: [3]
  play: G7 GA GZ G8 H9 H8 HK H7 E7 E8 EA SA HA GO EO SU S7 E9 SK SZ
  seat: 1
  who: 2
  proof: {deals: 500}
