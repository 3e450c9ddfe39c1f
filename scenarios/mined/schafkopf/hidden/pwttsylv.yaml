version: 1
id: pwttsylv
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1110
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - GO EZ S7 SO E7 HU SU SA
  - HA GZ E9 H7 GK EA S9 EU
  - E8 EK H8 G8 GA H9 G7 HO
  - HZ SZ HK GU SK G9 EO S8
  declarer: 0
  play: SU EA HO GU GA G9 EZ GK GO E9 E8 EO S8 SA S9 EK G7 SK
  proof:
    good: {S7: 83}
    poor: {E7: 24, SO: 21, HU: 21}
    lead: {rollouts: 44, solves: 82}
