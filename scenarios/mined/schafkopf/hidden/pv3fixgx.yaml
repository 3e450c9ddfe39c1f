version: 1
id: pv3fixgx
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: easy
rating: 910
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - S9 EO E7 GO GZ HZ SA HU
  - SU H7 H8 HK HA HO GK SK
  - EZ EU G7 SZ H9 G9 S8 SO
  - S7 GA GU E9 EA G8 E8 EK
  declarer: 0
  kontras: [1]
  play: EO H7 H9 GU GO H8 EU EA HU HO SO S7 SU SZ G8 HZ GK G7 GA GZ E8 E7
  proof:
    good: {SK: 100}
    poor: {HA: 13, HK: 13}
    lead: {rollouts: 57, solves: 57}
