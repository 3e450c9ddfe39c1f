version: 1
id: pmwwmmbq
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1100
question:
  ask: price
  contract: sauspiel-E
  hand: HU H9 HA EZ GU H7 E7 SO
  partner: HZ G8 GO EA SK H8 GK SA
  points: 70
  tricks: 5
  kontras: 0
  traps: [only-the-declarer-runs]
origin:
  hands:
  - S8 HO E9 SU GA G9 EU S7
  - EK HK E8 SZ S9 G7 EO GZ
  - HZ G8 GO EA SK H8 GK SA
  - HU H9 HA EZ GU H7 E7 SO
  declarer: 3
  play: E9 E8 EA EZ GO H7 SU HK H8 H9 EU EO EK GK E7 GA GZ G8 HA G9 SO HO SZ HZ S7 S9 SA HU GU S8 G7 SK
