version: 1
id: pidsirvv
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1140
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - SA HZ GU HA G7 HU SK SO
  - EO E8 H9 EA EU SU GK GZ
  - S7 G8 E9 SZ HO EZ S9 HK
  - S8 GO H8 H7 G9 EK GA E7
  declarer: 0
  play: HU H9 HK H7 GU EU HO GO H8 SO EO EZ GK G8 GA G7 E7
  proof:
    good: {HA: 97, HZ: 97}
    poor: {SK: 93, SA: 47}
    lead: {rollouts: 10, solves: 13}
