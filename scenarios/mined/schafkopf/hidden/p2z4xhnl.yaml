version: 1
id: p2z4xhnl
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1230
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - SU EK SA S8 H9 HZ H8 E8
  - G7 S9 E7 SZ G8 S7 GK GA
  - EA HK HA SO EO EU HU GZ
  - GO E9 G9 GU H7 SK EZ HO
  declarer: 2
  play: SA SZ HA SK EO H7 H8 GK HU GU H9 E7 G9 HZ GA GZ S8 S9 HK
  proof:
    good: {GO: 46, HO: 46}
    poor: {E9: 5, EZ: 3}
    lead: {rollouts: 41, solves: 41}
