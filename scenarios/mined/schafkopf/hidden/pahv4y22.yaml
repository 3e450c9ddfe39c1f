version: 1
id: pahv4y22
game: schafkopf
kind: hidden
themes: [choosing-the-game]
difficulty: easy
rating: 990
question:
  ask: hidden-game
  hand: SU GU GA HU GO EO SZ HA
  seat: 1
  among: [announce solo-H, announce solo-S]
  proof:
    good: {announce solo-S: 89}
    poor: {announce solo-H: 68}
    lead: {rollouts: 22, solves: 31}
origin:
  hands:
  - G7 EU E7 S7 H8 G8 EA H9
  - SU GU GA HU GO EO SZ HA
  - SA E9 SO GK GZ S8 SK S9
  - E8 HK G9 EK H7 HO HZ EZ
