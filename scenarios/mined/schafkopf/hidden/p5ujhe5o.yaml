version: 1
id: p5ujhe5o
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1490
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - EZ H9 HK HA SA EU HZ S9
  - SZ EO GO G8 GZ SU H8 GA
  - GK SO G9 EK H7 G7 HO S8
  - S7 SK E9 E8 EA GU HU E7
  declarer: 0
  play: H9 H8 H7 HU E7 EZ SU EK GA G7 GU SA E8 S9 GZ
  proof:
    good: {S8: 96}
    poor: {HO: 11, SO: 11, G9: 0, GK: 0}
    lead: {rollouts: 88, solves: 72}
