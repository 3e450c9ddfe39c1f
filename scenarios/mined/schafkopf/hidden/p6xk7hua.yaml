version: 1
id: p6xk7hua
game: schafkopf
kind: hidden
themes: [choosing-the-game]
difficulty: medium
rating: 1070
question:
  ask: hidden-game
  hand: G8 EU E7 SO SU GU GA EA
  seat: 2
  among:
  - announce solo-E
  - announce solo-G
  - announce wenz
  proof:
    good: {announce wenz: 82}
    poor: {announce solo-E: 42, announce solo-G: 41}
    lead: {rollouts: 37, solves: 18}
origin:
  hands:
  - H9 HK G7 H7 H8 HA GZ S7
  - SA SZ EO E9 EK HU SK GK
  - G8 EU E7 SO SU GU GA EA
  - S9 HZ E8 HO GO G9 S8 EZ
