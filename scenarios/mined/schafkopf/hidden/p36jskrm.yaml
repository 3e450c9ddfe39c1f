version: 1
id: p36jskrm
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: medium
rating: 1240
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - GK S9 H9 EZ GA SU SZ HU
  - EO G9 EU H7 SA S8 HZ G8
  - H8 GU E7 HA G7 EK S7 SK
  - E9 GO GZ HO HK E8 SO EA
  declarer: 1
  play: HU H7 GU HK G7 GZ GA G8 SU EO H8 SO EU HA HO H9
  proof:
    good: {GO: 91}
    poor: {EA: 65, E9: 74, E8: 74}
    lead: {rollouts: 27, solves: 27}
