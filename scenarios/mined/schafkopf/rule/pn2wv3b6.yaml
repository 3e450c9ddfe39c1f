version: 1
id: pn2wv3b6
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1690
question:
  ask: payout
  contract: solo-E
  hand: G8 EO SO HU SU GO GA E7
  points: 90
  tricks: 6
  kontras: 0
  traps: [defenders-need-31]
origin:
  hands:
  - G7 EK S7 E9 SK H7 S8 HA
  - G8 EO SO HU SU GO GA E7
  - HK E8 EZ SA EU GZ GK S9
  - HZ EA GU H9 G9 SZ HO H8
  declarer: 1
  play: HA E7 HK H8 EO E8 GU E9 GO EU EA EK SO EZ HO SK H9 H7 G8 GZ G9 G7 GA GK HU S9 SZ S7 SU SA HZ S8
