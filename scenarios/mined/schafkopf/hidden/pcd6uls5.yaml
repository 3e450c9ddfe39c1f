version: 1
id: pcd6uls5
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1580
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - SU EK SZ GZ SK H9 SA E9
  - G8 G7 EZ SO E8 EA HO S9
  - E7 GA GU EO S8 H8 HK GO
  - S7 HZ HU H7 G9 HA EU GK
  declarer: 2
  play: E9 EA E7 HA S7 SK S9 S8 SA
  proof:
    good: {HO: 63, SO: 63}
    poor: {G8: 51, G7: 51, E8: 46, EZ: 38}
    lead: {rollouts: 18, solves: 19}
