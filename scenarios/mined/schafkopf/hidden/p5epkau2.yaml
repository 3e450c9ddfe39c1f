version: 1
id: p5epkau2
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1340
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - HU SK GZ HO EA S8 S9 EZ
  - E7 G7 HZ GU SZ GA GK EK
  - G8 H7 H8 GO E8 SO HA E9
  - EU H9 HK EO SU SA S7 G9
  declarer: 2
  kontras: [3]
  play: GZ GA G8 G9 GU H7 EU HU SA S8 SZ HA SO H9 HO HZ EA E7 E8
  proof:
    good: {SU: 60, HK: 60}
    poor: {S7: 15, EO: 6}
    lead: {rollouts: 45, solves: 50}
