version: 1
id: pbluajbm
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1380
question:
  ask: hidden-card
  contract: wenz
  hands:
  - EK G8 HA SO H8 E7 G7 EZ
  - GU EU EA SA E9 HZ H7 H9
  - SZ SK S9 SU G9 HO S7 HU
  - GK S8 HK E8 GZ GO GA EO
  declarer: 1
  play: HA H7 HO HK E7 EA SU EO G9 GZ G7
  proof:
    good: {E9: 99}
    poor: {EU: 60, GU: 60, H9: 14, SA: 8, HZ: 0}
    lead: {rollouts: 22, solves: 22}
