version: 1
id: p46tqu4i
game: schafkopf
kind: hidden
themes: [choosing-the-game]
difficulty: medium
rating: 1060
question:
  ask: hidden-game
  hand: GZ SU GK EO EU H7 HU GA
  seat: 0
  among:
  - announce solo-G
  - announce solo-H
  - announce wenz
  proof:
    good: {announce wenz: 99}
    poor: {announce solo-G: 70, announce solo-H: 18}
    lead: {rollouts: 26, solves: 39}
origin:
  hands:
  - GZ SU GK EO EU H7 HU GA
  - HO G9 SZ S9 S8 GO G8 HK
  - EK E7 SO SA SK E8 H9 HA
  - GU S7 H8 E9 G7 EA HZ EZ
