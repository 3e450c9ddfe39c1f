version: 1
id: pmz5z5vx
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  contract: solo-E
  hands:
  - HU S8 S7 EA S9 H7 HO SZ
  - E9 GA GK H8 H9 EZ EO G8
  - HK GZ HA SK SU SA G9 HZ
  - G7 E8 E7 GU EU EK GO SO
  declarer: 3
  play: H7 H8 HK G7 SA EK S7 EZ GA G9 E7 EA SZ EO SK E8 H9 HZ GU HO
  seat: 1
  suit: herz
  proof: {deals: 40}
