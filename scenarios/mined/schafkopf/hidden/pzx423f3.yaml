version: 1
id: pzx423f3
game: schafkopf
kind: hidden
themes: [choosing-the-game]
difficulty: medium
rating: 1270
question:
  ask: hidden-game
  hand: HK GO GU SA SU EU GK EO
  seat: 3
  among: [announce solo-H, announce solo-S]
  proof:
    good: {announce solo-H: 84}
    poor: {announce solo-S: 46}
    lead: {rollouts: 25, solves: 33}
origin:
  hands:
  - E7 H8 EZ G9 E8 HZ H7 S9
  - GZ S7 GA G8 S8 HA SO EK
  - EA G7 SZ HU SK HO H9 E9
  - HK GO GU SA SU EU GK EO
