version: 1
id: pon34757
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1250
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GK SO EO E7 G9 H9 HA HK
  - SZ HU GZ H7 GO HO SK S7
  - EA EU H8 E9 SA GU E8 G8
  - G7 S8 EZ HZ S9 EK GA SU
  declarer: 0
  play: EO H7 H8 SU H9 HU GU HZ EU G7 HK HO S7 SA S8 HA G9 GZ G8 GA EK E7
  proof:
    good: {SK: 63}
    poor: {GO: 9, SZ: 0}
    lead: {rollouts: 54, solves: 41}
