version: 1
id: p5pwz5sq
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: sauspiel-S
  hands:
  - GO SU S7 G8 SO HA E9 EZ
  - GZ SK E8 H9 EA G9 GA EU
  - HK GU HU SZ EK H8 HZ HO
  - EO SA S9 GK E7 H7 G7 S8
  declarer: 2
  play: S7 SK SZ SA EO SU H9 HZ
  seat: 0
  traps: [unter-above-ober]
