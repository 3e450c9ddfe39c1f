version: 1
id: ptu22tqj
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1390
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - S8 GO EO E8 E7 HU SZ EZ
  - GA EA GK SA HA G9 E9 G8
  - GU HK G7 SK H8 GZ EK S7
  - SU EU H9 HZ HO H7 SO S9
  declarer: 0
  play: EO E9 EK SU GO EA GU EU E7 GA HK SO S9
  proof:
    good: {S8: 77}
    poor: {SZ: 33}
    lead: {rollouts: 37, solves: 16}
