version: 1
id: p2rtvcqj
game: schafkopf
kind: hidden
themes: [holding-back]
difficulty: medium
rating: 1180
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - EA HO E8 GO S8 HK GK G9
  - EZ SU G8 H9 GA GZ E9 H8
  - HU EU H7 SA G7 EK HZ SZ
  - SK S7 EO SO S9 GU E7 HA
  declarer: 3
  play: GO H8 H7 HA HO H9 HU GU HK SU EU SO EO GK G8 HZ S7 S8 EZ SA SZ S9 G9
  proof:
    good: {E9: 62}
    poor: {GA: 26, GZ: 26}
    lead: {rollouts: 36, solves: 36}
