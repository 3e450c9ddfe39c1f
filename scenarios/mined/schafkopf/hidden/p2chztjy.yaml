version: 1
id: p2chztjy
game: schafkopf
kind: hidden
themes: [choosing-the-game]
difficulty: medium
rating: 1230
question:
  ask: hidden-game
  hand: HU GO SO GU GA HA EU G8
  seat: 2
  among: [announce solo-S, announce wenz]
  proof:
    good: {announce wenz: 93}
    poor: {announce solo-S: 40}
    lead: {rollouts: 52, solves: 56}
origin:
  hands:
  - SU S7 S8 S9 G9 G7 H7 HK
  - EO SK GZ SA E8 E9 EZ HZ
  - HU GO SO GU GA HA EU G8
  - EA E7 SZ EK HO H9 GK H8
