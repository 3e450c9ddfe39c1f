version: 1
id: przdytsz
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: medium
rating: 1320
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GZ HZ HU G9 SK SU S8 HA
  - SO GK H8 GA EK EZ GO EO
  - E9 GU EU H9 G8 S9 H7 EA
  - G7 S7 SA SZ HO E8 HK E7
  declarer: 1
  play: S8 H8 S9 S7 EO H7 HK SU GO H9 HO HU GA G8 G7 G9 GK GU E7 GZ
  proof:
    good: {EA: 91}
    poor: {EU: 64}
    lead: {rollouts: 26, solves: 24}
