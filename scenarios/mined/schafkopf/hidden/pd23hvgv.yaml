version: 1
id: pd23hvgv
game: schafkopf
kind: hidden
themes: [choosing-the-game]
difficulty: easy
rating: 940
question:
  ask: hidden-game
  hand: EO SU G9 SA GZ GO GU HU
  seat: 3
  among: [announce solo-G, announce wenz]
  proof:
    good: {announce solo-G: 98}
    poor: {announce wenz: 67}
    lead: {rollouts: 32, solves: 88}
origin:
  hands:
  - S8 EK EU HK EA SK G8 H8
  - GA E8 S7 SO HZ S9 E9 SZ
  - H7 EZ E7 G7 H9 HA GK HO
  - EO SU G9 SA GZ GO GU HU
