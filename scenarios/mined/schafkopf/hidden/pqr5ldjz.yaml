version: 1
id: pqr5ldjz
game: schafkopf
kind: hidden
themes: [going-high]
difficulty: medium
rating: 1360
question:
  ask: hidden-card
  contract: solo-S
  hands:
  - E7 GZ GA GU EK HA G7 E8
  - EO HZ GO EU H8 S8 SK SU
  - S9 HK S7 HO E9 GK G8 SA
  - G9 H9 SO EA H7 EZ SZ HU
  declarer: 1
  play: HA H8 HK H7 GA SK G8 G9 EO S7 HU GU GO S9 SZ G7 SU SA SO GZ EA E7
  proof:
    good: {EU: 72}
    poor: {S8: 43, HZ: 0}
    lead: {rollouts: 15, solves: 31}
