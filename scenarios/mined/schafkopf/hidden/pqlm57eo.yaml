version: 1
id: pqlm57eo
game: schafkopf
kind: hidden
themes: [choosing-the-game]
difficulty: easy
rating: 940
question:
  ask: hidden-game
  hand: S8 HK HZ HA GU EU SZ HO
  seat: 3
  among: [announce solo-H, announce wenz]
  proof:
    good: {announce wenz: 73}
    poor: {announce solo-H: 40}
    lead: {rollouts: 36, solves: 51}
origin:
  hands:
  - GZ SO HU S9 EK SU E9 GK
  - H8 G9 E8 SA S7 EZ H7 GA
  - EA EO GO E7 G8 G7 H9 SK
  - S8 HK HZ HA GU EU SZ HO
