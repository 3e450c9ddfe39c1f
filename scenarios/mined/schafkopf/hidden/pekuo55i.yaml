version: 1
id: pekuo55i
game: schafkopf
kind: hidden
themes: [drawing-trumps]
difficulty: medium
rating: 1290
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - G9 SA E9 S7 SZ GO SO EK
  - HO S9 EO H7 EZ HU E7 E8
  - GK S8 H9 G8 GA SU GZ HA
  - H8 EU HZ HK G7 GU SK EA
  declarer: 1
  play: GO H7 H9 H8 SO HU HA HK E9 E7 S8 EA SK SA S9 SU GA G7 G9 HO
  proof:
    good: {EO: 51}
    poor: {EZ: 22, E8: 9}
    lead: {rollouts: 29, solves: 25}
