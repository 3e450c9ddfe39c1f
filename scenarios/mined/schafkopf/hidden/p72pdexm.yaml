version: 1
id: p72pdexm
game: schafkopf
kind: hidden
themes: [drawing-trumps]
difficulty: hard
rating: 1420
question:
  ask: hidden-card
  contract: wenz
  hands:
  - H8 S7 SK HZ HA G7 E7 H9
  - GO EK G8 E8 S9 E9 SA SZ
  - HO EO HU S8 HK GU GK SO
  - G9 EU EA GZ GA H7 SU EZ
  declarer: 3
  play: HA SA HK H7 HZ SZ HO SU EA E7 E8 EO GA G7 G8 GK
  proof:
    good: {EU: 88}
    poor: {EZ: 68, GZ: 59, G9: 33}
    lead: {rollouts: 17, solves: 48}
