version: 1
id: pbyfyw2t
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: medium
rating: 1210
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - HZ EK EA SK EZ HK SU G7
  - HA SO H8 S7 S9 E8 E9 SA
  - GA GO SZ G9 H9 EU HO GU
  - G8 EO H7 HU GK GZ S8 E7
  declarer: 2
  play: SK SA SZ S8 SO H9 H7 SU H8 GU HU HK GO EO HZ HA G8 G7 E8
  proof:
    good: {G9: 100}
    poor: {GA: 100}
    lead: {rollouts: 25, solves: 24}
