version: 1
id: phjrbfvz
game: schafkopf
kind: hidden
themes: [choosing-the-game]
difficulty: easy
rating: 930
question:
  ask: hidden-game
  hand: E7 S8 GU SO SA EO SU SZ
  seat: 0
  among: [announce solo-S, announce wenz]
  proof:
    good: {announce solo-S: 69}
    poor: {announce wenz: 55}
    lead: {rollouts: 17, solves: 64}
origin:
  hands:
  - E7 S8 GU SO SA EO SU SZ
  - H7 H8 EU GK E8 GO SK G7
  - G8 EK H9 HA HZ S9 GA HU
  - S7 HO HK EZ GZ EA E9 G9
