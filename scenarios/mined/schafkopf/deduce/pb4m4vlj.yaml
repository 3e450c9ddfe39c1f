version: 1
id: pb4m4vlj
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  contract: sauspiel-G
  hands:
  - GK EK S9 H8 S7 GO G8 GA
  - HZ SA EA EO E7 SO G7 HA
  - E9 EZ G9 H9 E8 SK HK HO
  - S8 GU H7 SU EU HU GZ SZ
  declarer: 1
  play: GO HA H9 H7 H8 EO HK SU SO HO HU S7 G9 GZ GA G7 G8 E7 EZ GU
  seat: 2
  suit: gras
  proof: {deals: 300}
