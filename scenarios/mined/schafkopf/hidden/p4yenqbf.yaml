version: 1
id: p4yenqbf
game: schafkopf
kind: hidden
themes: [holding-back]
difficulty: hard
rating: 1460
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - EO EK HU GU GZ HZ EZ SZ
  - EU G7 E7 H8 GA HK S9 HA
  - SA H7 HO S8 H9 E8 S7 GO
  - E9 SK G8 G9 SO EA GK SU
  declarer: 2
  play: EK E7 E8 EA SO EO HA H7 EZ
  proof:
    good: {S9: 21}
    poor: {G7: 8, EU: 7, GA: 1, HK: 4, H8: 4}
    lead: {rollouts: 8, solves: 17}
