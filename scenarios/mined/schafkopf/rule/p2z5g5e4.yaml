version: 1
id: p2z5g5e4
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1100
question:
  ask: runners
  contract: wenz
  hand: EU EA GK GZ GU GA E9 H7
  traps: [wenz-needs-three-runners]
origin:
  hands:
  - HO HZ S8 EK E7 EZ HA H9
  - S9 H8 HK G8 G7 SZ EO HU
  - S7 SO GO G9 SU SA E8 SK
  - EU EA GK GZ GU GA E9 H7
  declarer: 3
  play: HA HK SU H7 SA GU S8 S9 EU E7 HU E8 GA H9 G7 G9 EA EK EO S7 GZ HO G8 GO GK EZ H8 SO E9 HZ SZ SK
