version: 1
id: pt4xqynv
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 950
question:
  ask: price
  contract: solo-E
  hand: E9 E8 EO HO EA HZ E7 GU
  points: 78
  tricks: 6
  kontras: 0
  traps: [runners-skip-gaps]
origin:
  hands:
  - SO HU H8 EU G8 GK GA S8
  - H9 EK EZ GZ S9 GO SZ G9
  - SU SK HK S7 H7 SA HA G7
  - E9 E8 EO HO EA HZ E7 GU
  declarer: 3
  play: GA G9 G7 EA EO HU EK SU GU EU EZ HA H8 H9 H7 HZ E7 SO GO SA SZ S7 E8 S8 HO G8 S9 HK E9 GK GZ SK
