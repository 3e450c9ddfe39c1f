version: 1
id: pm34ml5q
game: schafkopf
kind: hidden
themes: [keeping-trumps]
difficulty: medium
rating: 1380
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GO H7 SA H8 SK GU HO EK
  - GZ G8 G9 S9 EO SU GK E9
  - H9 SO S8 EA EZ E7 S7 GA
  - HA G7 E8 EU SZ HU HK HZ
  declarer: 0
  play: GO EO H9 HA E9 EA E8 EK SO HK H7 SU GA G7 SA G8 E7 HZ HO S9
  proof:
    good: {SK: 76}
    poor: {GU: 55, H8: 55}
    lead: {rollouts: 7, solves: 10}
