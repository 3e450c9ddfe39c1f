version: 1
id: pk7rypvl
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: medium
rating: 1300
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - H9 SO H8 G7 E9 EO GZ GK
  - E7 H7 EU S9 HZ GO G9 EZ
  - S8 EK E8 EA G8 HA HU HO
  - SZ GU SA HK S7 GA SK SU
  declarer: 0
  play: EO H7 HA SU H8 HZ HO HK HU GU H9 EU GO G8 SA SO E7 EA S7 E9
  proof:
    good: {S8: 68}
    poor: {E8: 52, EK: 26}
    lead: {rollouts: 20, solves: 26}
