version: 1
id: pgudtsw3
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: medium
rating: 1310
question:
  ask: hidden-card
  contract: solo-G
  hands:
  - GO HO G7 H8 S9 S7 HU H7
  - G8 GK SZ GU EA S8 HK H9
  - SA GZ EO SO EU SU HA G9
  - EK SK E9 HZ E7 GA E8 EZ
  declarer: 2
  play: H7 H9 HA HZ EO GA G7 G8 SU EZ HU GU EA GZ E7 HO
  proof:
    good: {H8: 66}
    poor: {S7: 22, S9: 22, GO: 19}
    lead: {rollouts: 4, solves: 8}
