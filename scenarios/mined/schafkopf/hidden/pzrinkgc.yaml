version: 1
id: pzrinkgc
game: schafkopf
kind: hidden
themes: [holding-back]
difficulty: hard
rating: 1470
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - SU GO EK E9 GU EU GK EZ
  - SZ HZ EA HO S9 G7 HA HK
  - S7 SK HU E8 G8 H7 SA H8
  - S8 EO SO E7 H9 G9 GA GZ
  declarer: 0
  play: SU HZ HU SO EO GU HK H7 H9 GO HA H8 E9 EA E8 E7 HO
  proof:
    good: {G8: 52}
    poor: {S7: 23, SK: 22, SA: 6}
    lead: {rollouts: 7, solves: 15}
