version: 1
id: pezhw2ef
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1390
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - HU EO E7 HA EA SZ SA G7
  - GZ H7 S7 GA EK GO G8 E8
  - SO EZ E9 SU S8 SK HK EU
  - H9 S9 GK HO G9 HZ GU H8
  declarer: 3
  play: EO H7 HK HZ HU GO SU H8 S7 S8 S9 SA HA E8 EU HO G9 G7 GA EZ GZ
  proof:
    good: {SK: 60}
    poor: {E9: 17, SO: 0}
    lead: {rollouts: 6, solves: 4}
