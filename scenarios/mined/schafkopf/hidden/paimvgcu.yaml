version: 1
id: paimvgcu
game: schafkopf
kind: hidden
themes: [choosing-the-game]
difficulty: medium
rating: 1000
question:
  ask: hidden-game
  hand: S7 SA SU GA GU HO SZ S8
  seat: 3
  among: [announce solo-S, announce wenz]
  proof:
    good: {announce solo-S: 84}
    poor: {announce wenz: 53}
    lead: {rollouts: 18, solves: 39}
origin:
  hands:
  - HU G8 G9 S9 H7 GZ HZ HK
  - EU EA H9 H8 EZ E7 G7 HA
  - GO SK SO EO E8 EK GK E9
  - S7 SA SU GA GU HO SZ S8
