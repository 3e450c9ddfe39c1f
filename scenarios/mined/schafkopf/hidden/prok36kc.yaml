version: 1
id: prok36kc
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1260
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - EZ S7 EU HO HZ E8 HA HU
  - H8 S9 GO GA GK E9 HK E7
  - SA G7 G9 H9 EK SZ SU SK
  - SO EA GU GZ S8 EO H7 G8
  declarer: 0
  play: HU H8 H9 GU S8 S7 S9 SA SU
  proof:
    good: {H7: 61}
    poor: {SO: 41, EO: 37}
    lead: {rollouts: 20, solves: 20}
