version: 1
id: phwbpyw4
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: easy
rating: 920
question:
  ask: hidden-card
  contract: solo-S
  hands:
  - HA SA H7 E9 G7 S9 HZ G9
  - EZ E8 G8 GZ HK EK H9 HO
  - H8 GA EA SO GK EO SZ E7
  - S7 SK HU GU SU GO EU S8
  declarer: 3
  play: HA H9 H8 SK SU SA HO SZ HK E7 S7 H7 HU S9 EZ SO GA S8 G7 G8 GU
  proof:
    good: {HZ: 100}
    poor: {E9: 12, G9: 12}
    lead: {rollouts: 43, solves: 44}
