version: 1
id: pkcxkvsb
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: medium
rating: 1360
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - EK E7 EO HZ E8 SO H7 GO
  - HU G8 SA G9 GK H8 EA SK
  - G7 GZ GU EU S9 HO S8 GA
  - SU SZ S7 H9 HK EZ E9 HA
  declarer: 0
  play: EO HU GU E9 GO EA EU SU E7 SA HO EZ GA S7 EK G8 H7 H8 GZ
  proof:
    good: {HK: 99}
    poor: {H9: 61, HA: 1}
    lead: {rollouts: 37, solves: 37}
