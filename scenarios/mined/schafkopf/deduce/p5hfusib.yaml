version: 1
id: p5hfusib
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-G
  hands:
  - HA G9 HU SU EZ HK H9 E8
  - SZ GZ S9 S7 EA G7 GA SA
  - EK SO G8 EU GO H8 GU E9
  - SK HZ S8 GK H7 E7 EO HO
  declarer: 0
  kontras: [2]
  play: SU G7 GU HZ G8 GK G9 GA EA E9 E7 EZ SA H8 SK HA
  seat: 1
  who: 0
  proof: {deals: 11550}
