version: 1
id: pgdeplhr
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: easy
rating: 910
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GU SU S9 GK GO EK SO HZ
  - EZ EA G9 H8 SA GZ E8 G8
  - E9 H7 HU H9 E7 HO S7 SZ
  - SK HK HA EU G7 EO GA S8
  declarer: 0
  play: SU H8 HU EU GA GK G8 SZ G7 S9 G9 S7 SA H7 S8 HZ GU E8 HO EO SK
  proof:
    good: {EK: 81}
    poor: {GO: 1, SO: 1}
    lead: {rollouts: 11, solves: 47}
