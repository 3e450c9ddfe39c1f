version: 1
id: p7wfu2jb
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1550
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - GZ EK G9 HA S8 EZ G8 GO
  - HO S7 SO E9 G7 EU H9 EA
  - SA SZ SK E7 GA H7 HU S9
  - GU H8 EO HK GK HZ SU E8
  declarer: 1
  kontras: [3]
  play: G8 G7 GA GK HU H8 GO H9 G9 S7 E7
  proof:
    good: {E8: 97}
    poor: {HZ: 40, HK: 35, GU: 20, SU: 20, EO: 3}
    lead: {rollouts: 11, solves: 15}
