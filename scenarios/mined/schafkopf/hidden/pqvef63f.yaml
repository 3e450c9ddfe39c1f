version: 1
id: pqvef63f
game: schafkopf
kind: hidden
themes: [which-trump]
difficulty: hard
rating: 1500
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - S9 EU GU G7 HO HK H7 SO
  - H9 H8 E7 EA G9 HZ EK S8
  - G8 EO E8 EZ HU GO E9 SU
  - HA GK SA S7 SZ GA GZ SK
  declarer: 2
  play: H7 H8 G8 HA GA G7 G9 EZ EO S7 GU E7 GO GK EU EK
  proof:
    good: {E9: 86, E8: 86}
    poor: {HU: 58, SU: 58}
    lead: {rollouts: 20, solves: 39}
