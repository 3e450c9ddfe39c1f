version: 1
id: pyrwsfdd
game: schafkopf
kind: hidden
themes: [choosing-the-game]
difficulty: easy
rating: 980
question:
  ask: hidden-game
  hand: HU GU GA SO EA EU HA HZ
  seat: 2
  among: [announce solo-H, announce wenz]
  proof:
    good: {announce wenz: 100}
    poor: {announce solo-H: 76}
    lead: {rollouts: 22, solves: 56}
origin:
  hands:
  - SZ E8 S9 H8 GK EO E7 HO
  - S7 GZ GO G7 G9 SK EZ G8
  - HU GU GA SO EA EU HA HZ
  - S8 HK E9 H9 H7 SA SU EK
