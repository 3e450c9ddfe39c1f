version: 1
id: psb56rm3
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: medium
rating: 1070
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - EK E7 E9 G9 HZ GA S7 EU
  - E8 EO SZ HU H7 HA G7 SK
  - SU GZ SA HO EA HK GK H9
  - S9 GO EZ S8 G8 H8 GU SO
  declarer: 2
  play: EU H7 H9 H8 HZ EO HK SO G7 GZ G8 GA E7 E8 EA EZ SU GU S7 HA S8 G9
  proof:
    good: {SK: 99}
    poor: {SZ: 0}
    lead: {rollouts: 48, solves: 47}
