version: 1
id: pkydc3cs
game: schafkopf
kind: hidden
themes: [choosing-the-game]
difficulty: medium
rating: 1280
question:
  ask: hidden-game
  hand: SO SZ HA HO SA GZ EO HU
  seat: 0
  among: [announce solo-G, announce solo-H]
  proof:
    good: {announce solo-G: 78}
    poor: {announce solo-H: 53}
    lead: {rollouts: 25, solves: 54}
origin:
  hands:
  - SO SZ HA HO SA GZ EO HU
  - G8 EZ E9 EK E7 G7 S8 SK
  - S9 E8 G9 H8 H7 HZ GK HK
  - S7 SU EA EU GO H9 GA GU
