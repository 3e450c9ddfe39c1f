version: 1
id: p5sj4wx7
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 800
question:
  ask: runners
  contract: solo-S
  hand: GU S8 SK EU HA EO SO HZ
  traps: [runners-skip-gaps]
origin:
  hands:
  - GU S8 SK EU HA EO SO HZ
  - H8 HK GK G7 G9 SU GZ GA
  - G8 E8 EA EZ H9 GO HU SA
  - E7 HO SZ S7 E9 S9 H7 EK
  declarer: 0
  play: EO SU HU S7 GU GA SA HO E7 SK H8 E8 SO G7 GO SZ EA E9 S8 G9 EU HK G8 S9 HA GK H9 H7 HZ GZ EZ EK
