version: 1
id: p6kwdcub
game: schafkopf
kind: hidden
themes: [keeping-trumps]
difficulty: medium
rating: 1290
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - SO EA SZ H7 H8 S8 GU GO
  - G7 GA HZ HA SA S9 SU GK
  - EO H9 EU HU E9 S7 SK HO
  - EZ GZ HK E8 G8 G9 E7 EK
  declarer: 0
  kontras: [2]
  play: GU SU EU HK S7 G8 SZ SA HA EO GZ H7 E9 E7 EA GA GO HZ H9 G9
  proof:
    good: {S8: 100}
    poor: {H8: 4, SO: 2}
    lead: {rollouts: 10, solves: 10}
