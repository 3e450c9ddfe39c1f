version: 1
id: pe3qo7vl
game: schafkopf
kind: hidden
themes: [choosing-the-game]
difficulty: easy
rating: 940
question:
  ask: hidden-game
  hand: GA HO HA SA EU EK EZ GU
  seat: 1
  among: [announce solo-E, announce wenz]
  proof:
    good: {announce wenz: 84}
    poor: {announce solo-E: 24}
    lead: {rollouts: 45, solves: 36}
origin:
  hands:
  - GK H7 HK SU GO H9 E9 EO
  - GA HO HA SA EU EK EZ GU
  - SZ GZ H8 E8 G8 SO HU S7
  - S8 EA G7 SK E7 G9 S9 HZ
