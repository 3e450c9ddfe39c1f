version: 1
id: p26fftqu
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1310
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - HO GU HK EU SU SZ G8 H8
  - GO EA S7 G9 S8 EZ HU SA
  - E9 GA EO G7 S9 SK H7 E8
  - SO HZ E7 GK HA H9 GZ EK
  declarer: 0
  play: SU HU H7 H9 GO EO HA H8 S9 HZ SZ SA E7
  proof:
    good: {G8: 78}
    poor: {EU: 36, GU: 36, HO: 35, HK: 33}
    lead: {rollouts: 24, solves: 27}
