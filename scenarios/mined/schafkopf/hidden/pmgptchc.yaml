version: 1
id: pmgptchc
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1210
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - EU GO E7 HK GA HA HZ S8
  - SK EZ GU SO SU SA H7 EO
  - H8 GK E8 G7 HU E9 EK EA
  - SZ H9 G8 GZ HO S7 G9 S9
  declarer: 0
  kontras: [1]
  play: EU H7 H8 H9 HK SU HU HO G8 GA GU G7 EZ EA G9 E7 E8 S7 S8 SK E9 S9 HZ
  proof:
    good: {SA: 100}
    poor: {SO: 0, EO: 0}
    lead: {rollouts: 99, solves: 99}
