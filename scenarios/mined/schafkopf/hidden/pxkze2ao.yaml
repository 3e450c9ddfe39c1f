version: 1
id: pxkze2ao
game: schafkopf
kind: hidden
themes: [going-high]
difficulty: hard
rating: 1430
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - EA EO GA EZ SK SZ S7 S8
  - SU SA E8 GO G7 G8 HA H8
  - EU G9 GK E7 H7 HZ HK GZ
  - GU SO HU H9 E9 HO S9 EK
  declarer: 3
  play: SZ SA HZ S9 E7 E9 EA E8 GA G7 G9 H9 HU EO H8 HK EZ
  proof:
    good: {GO: 75}
    poor: {HA: 38, SU: 34, G8: 34}
    lead: {rollouts: 37, solves: 34}
