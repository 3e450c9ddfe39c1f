version: 1
id: p3d5lvh7
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: easy
rating: 910
question:
  ask: sure-voids
  contract: sauspiel-E
  hands:
  - GU SA SZ EZ SO HO HZ SU
  - H9 G9 E9 H8 SK GO E8 H7
  - S7 E7 G7 HK EU HU GZ EO
  - EK GK HA GA G8 S8 EA S9
  declarer: 0
  play: SU H7 HU HA E7 EA EZ E8 GA SA G9 G7 G8 HZ GO GZ
  seat: 0
  suit: gras
  proof: {deals: 23100}
