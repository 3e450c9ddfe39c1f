version: 1
id: p6geucjf
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1240
question:
  ask: sure-voids
  contract: solo-G
  hands:
  - G9 EU HU GK H9 SO HO EO
  - G8 E7 S7 H7 SZ GO SU HK
  - G7 GA H8 E9 E8 EZ HA S9
  - SA EA HZ S8 SK EK GZ GU
  declarer: 0
  play: EO G8 G7 GU HO GO GA GZ E7 E8 EA H9 SA GK S7 S9 SO SU E9 S8
  seat: 1
  suit: herz
  proof: {deals: 20}
