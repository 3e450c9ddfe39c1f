version: 1
id: p7m2636b
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  contract: sauspiel-S
  hands:
  - GA GZ EO HK EK E8 G9 HU
  - GK SO S7 S9 SK GO EA EU
  - S8 HO G8 E9 SA G7 HZ GU
  - EZ HA SZ H9 SU E7 H7 H8
  declarer: 3
  play: GA GK G7 HA H7 HK EU HO GU H8 HU SO S7 SA SZ EO GZ GO G8 E7
  seat: 2
  suit: gras
  proof: {deals: 300}
