version: 1
id: p74wfsre
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: medium
rating: 1090
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - G9 EO GA S9 G8 S8 E8 S7
  - EZ SK SU EK GK SO HO G7
  - GZ HZ H7 EA EU HU E7 HA
  - HK SZ GU GO E9 H8 SA H9
  declarer: 2
  kontras: [3]
  play: EO SU HA H8 S7 SK HZ SZ HU H9 E8 SO G7 GZ HK GA E9 S8
  proof:
    good: {EK: 95}
    poor: {EZ: 1}
    lead: {rollouts: 15, solves: 17}
