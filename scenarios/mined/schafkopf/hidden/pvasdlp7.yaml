version: 1
id: pvasdlp7
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: hard
rating: 1710
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - EU GZ G7 HK SK GU GO H8
  - G9 E8 SU H7 HU SZ SA HA
  - EA GK GA E7 S9 EZ EK HZ
  - G8 HO S8 EO E9 SO S7 H9
  declarer: 0
  play: GU H7 HZ SO S7 SK SA S9 HU E7 H9 HK
  proof:
    good: {SZ: 75}
    poor: {HA: 55, SU: 55, G9: 51, E8: 48}
    lead: {rollouts: 19, solves: 38}
