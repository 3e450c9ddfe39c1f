version: 1
id: p5xhnywh
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: medium
rating: 1200
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: solo-S
  hands:
  - SZ SU EO S7 GA E9 GO GU
  - SO E7 G8 EZ HZ SK EU SA
  - E8 G7 GZ EA HA GK G9 S8
  - HK HU EK H8 HO S9 H9 H7
  declarer: 0
  play: EO SK S8 S9 GO EU E8 HU SU SA GZ HO H7 SZ HZ HA
  proof:
    good: {GA: 94, S7: 91}
    poor: {E9: 63, GU: 54}
    lead: {rollouts: 28, solves: 20}
