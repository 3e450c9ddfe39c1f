version: 1
id: prcttcb6
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1230
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - HZ S8 EU G7 SU SA SK H7
  - HK GU GA GO G8 GZ EA SO
  - E9 SZ S9 EK G9 HA H9 GK
  - EZ HU H8 HO EO E7 S7 E8
  declarer: 3
  play: EU HK H9 H8 SU GU HA HO EO HZ SO E9 E7 G7 EA EK GA G9 HU SK E8 H7
  proof:
    good: {GO: 100}
    poor: {G8: 89, GZ: 0}
    lead: {rollouts: 33, solves: 28}
