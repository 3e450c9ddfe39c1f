version: 1
id: ptubvjgz
game: schafkopf
kind: hidden
themes: [choosing-the-game]
difficulty: easy
rating: 980
question:
  ask: hidden-game
  hand: E7 HO SU EO GA SO G9 EK
  seat: 2
  among: [announce solo-E, announce solo-G]
  proof:
    good: {announce solo-E: 78}
    poor: {announce solo-G: 51}
    lead: {rollouts: 23, solves: 46}
origin:
  hands:
  - G8 HK H7 HA G7 E8 S9 H9
  - S8 SA GO GK SZ H8 HU HZ
  - E7 HO SU EO GA SO G9 EK
  - S7 GZ EU EZ EA E9 GU SK
