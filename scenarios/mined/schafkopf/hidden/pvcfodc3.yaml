version: 1
id: pvcfodc3
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1310
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - S7 E7 HO HU H9 HA SK S8
  - SA EK HZ GA EZ SO G9 EO
  - GU GZ G7 H8 E9 S9 GK GO
  - H7 EU EA SU SZ HK E8 G8
  declarer: 1
  play: E7 EZ E9 EA EU H9 HZ GO S9 SZ S7 SA EO H8 HK HU GA G7 G8 HA S8 G9 GK
  proof:
    good: {E8: 98}
    poor: {SU: 58, H7: 58}
    lead: {rollouts: 39, solves: 21}
