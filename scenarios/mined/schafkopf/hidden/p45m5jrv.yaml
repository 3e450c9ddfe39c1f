version: 1
id: p45m5jrv
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1110
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - H9 SO G9 GZ EZ EK E9 GK
  - G7 SA H7 EU EO E7 EA SZ
  - GU HU SK GA S8 HO E8 HA
  - H8 HZ S7 G8 HK S9 SU GO
  declarer: 3
  play: G9 G7 GA G8 HO H8 H9 H7 GU SU SO EU E9
  proof:
    good: {EA: 28}
    poor: {E7: 8}
    lead: {rollouts: 18, solves: 22}
