version: 1
id: phbwqxew
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: medium
rating: 1170
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - E7 HK GZ GO EA G7 SK HU
  - EO S8 GA S9 EK H8 G9 H7
  - G8 HZ GK H9 EU E9 SO EZ
  - HO GU HA SU SA E8 S7 SZ
  declarer: 3
  play: GO EO HZ SU EK E9 E8 EA HU H7 H9 HA HK H8 EU HO
  proof:
    good: {SA: 100, SZ: 100}
    poor: {GU: 55, S7: 54}
    lead: {rollouts: 28, solves: 24}
