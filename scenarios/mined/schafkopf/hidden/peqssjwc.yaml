version: 1
id: peqssjwc
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: medium
rating: 1000
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - EZ GK HO HZ SU GU SA SK
  - GA S7 G9 H9 H8 G7 S9 SO
  - GO EO G8 HA HK EA E8 GZ
  - E7 EK H7 E9 SZ S8 HU EU
  declarer: 2
  play: GK GA G8 H7 E7 EZ H8 EA SO GO HU SU EO EU HZ H9 HK SZ GU G7
  proof:
    good: {HO: 100}
    poor: {SA: 16, SK: 16}
    lead: {rollouts: 50, solves: 50}
