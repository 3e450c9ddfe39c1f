version: 1
id: pisnrofp
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: hard
rating: 1570
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - SO HK H9 HU EA EZ GA SA
  - S7 SZ GZ SU G9 HO GU SK
  - G7 E9 H7 EK G8 EU H8 E7
  - S9 EO HA HZ S8 GK GO E8
  declarer: 3
  play: SO SU H7 HZ HU GU H8 GO EO HK HO EU HA H9 S7 G7
  proof:
    good: {GK: 85}
    poor: {S9: 68, S8: 68, E8: 66}
    lead: {rollouts: 13, solves: 27}
