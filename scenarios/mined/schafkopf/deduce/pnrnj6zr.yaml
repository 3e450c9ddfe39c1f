version: 1
id: pnrnj6zr
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1240
question:
  ask: sure-voids
  contract: sauspiel-G
  hands:
  - HZ H8 H9 G9 EA H7 SO EO
  - S7 S8 EK EU HA HU GZ HO
  - HK GA E8 SZ SK EZ E7 GU
  - S9 GK E9 SU G7 GO G8 SA
  declarer: 0
  play: EO HU HK SU H7 HA GU GO G7 G9 GZ GA E7 E9 EA EK H8 EU E8 SA
  seat: 1
  suit: eichel
  proof: {deals: 20}
