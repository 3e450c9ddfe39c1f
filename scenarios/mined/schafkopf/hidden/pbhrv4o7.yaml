version: 1
id: pbhrv4o7
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: easy
rating: 860
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - HK H9 H7 HU E9 S7 E8 GO
  - G9 HO S8 GA G7 SU HA H8
  - GZ SK EK GK S9 SZ EU EA
  - GU SO G8 E7 SA HZ EZ EO
  declarer: 0
  play: HU H8 EU SO EO HK SU S9 GU GO HO EK H7 HA GZ HZ GA GK G8 S7 G7 SK
  proof:
    good: {EZ: 89}
    poor: {E7: 29}
    lead: {rollouts: 59, solves: 59}
