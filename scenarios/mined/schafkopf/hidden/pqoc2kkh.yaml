version: 1
id: pqoc2kkh
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1070
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - GA GK H7 E8 S8 HU EO E7
  - H8 E9 GZ SA H9 HA HZ HO
  - EZ SO S7 HK GU SU G9 SK
  - SZ EA EU G8 GO G7 S9 EK
  declarer: 1
  play: EO HA SU EU HU H8 GU GO G7 GA GZ G9 H7 HO HK G8 SA S7 S9 S8 E9 EZ
  proof:
    good: {EK: 27}
    poor: {EA: 3}
    lead: {rollouts: 6, solves: 9}
