version: 1
id: pud6dqie
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1310
question:
  ask: sure-voids
  contract: sauspiel-S
  hands:
  - SO EZ H7 SA S8 E9 G8 HA
  - E8 HK S7 GA E7 HU EK EA
  - GK S9 SZ HZ G7 H9 SU GO
  - GU EO H8 HO EU GZ G9 SK
  declarer: 3
  play: SO HK H9 H8 H7 HU SU GU EO HA S7 HZ G9 G8 GA GK EA SZ EU EZ
  seat: 0
  suit: schellen
  proof: {deals: 16}
