version: 1
id: p6xg36fb
game: schafkopf
kind: hidden
themes: [choosing-the-game]
difficulty: medium
rating: 1080
question:
  ask: hidden-game
  hand: HZ SO SA GO GU EU HK S7
  seat: 0
  among:
  - announce solo-H
  - announce solo-S
  - announce wenz
  proof:
    good: {announce solo-H: 77}
    poor: {announce solo-S: 55, announce wenz: 24}
    lead: {rollouts: 26, solves: 35}
origin:
  hands:
  - HZ SO SA GO GU EU HK S7
  - SU EO EA HU H8 GZ E7 HA
  - H7 GK S9 G9 G8 EK S8 SZ
  - HO SK E9 EZ G7 GA E8 H9
