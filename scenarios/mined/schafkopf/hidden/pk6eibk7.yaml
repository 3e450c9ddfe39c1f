version: 1
id: pk6eibk7
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: hard
rating: 1570
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - S8 EO G8 GO S7 HU EZ HO
  - EU GK H7 HA E9 G7 GZ SU
  - H9 EK H8 SK SO S9 G9 SZ
  - EA E7 HZ HK SA GA GU E8
  declarer: 0
  play: EO H7 H8 HZ GO SU H9 HK HO EU SO GU HU HA G9 GA
  proof:
    good: {EZ: 100}
    poor: {G8: 85, S8: 86, S7: 86}
    lead: {rollouts: 5, solves: 14}
