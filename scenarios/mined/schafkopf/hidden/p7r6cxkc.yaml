version: 1
id: p7r6cxkc
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: medium
rating: 1010
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - GO E9 EU EO HA S9 HO SA
  - H9 EK GZ HU S7 G9 GK G7
  - H7 HK SZ E7 SO H8 SK S8
  - E8 HZ G8 EA GA GU SU EZ
  declarer: 0
  play: EO HU E7 E8 GO EK SO SU HO S7 S8 GU EU H9 H7 EZ HA G7 H8 HZ
  proof:
    good: {SA: 100}
    poor: {S9: 43, E9: 36}
    lead: {rollouts: 18, solves: 60}
