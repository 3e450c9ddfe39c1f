version: 1
id: pnu4zhbb
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1470
question:
  ask: price
  contract: sauspiel-S
  hand: EO HO G8 SU GZ HK GO SK
  partner: HU SO E9 HZ H9 EU SA GA
  points: 120
  tricks: 8
  kontras: 0
  traps: [schwarz-replaces-schneider]
origin:
  hands:
  - EO HO G8 SU GZ HK GO SK
  - H8 GK EK S9 S8 SZ G7 EZ
  - H7 GU E7 G9 EA HA S7 E8
  - HU SO E9 HZ H9 EU SA GA
  declarer: 0
  play: EO H8 H7 HZ GO G7 GU H9 HO S8 HA SO HK SZ S7 HU GA G8 GK G9 SA SK S9 E7 E9 SU EK E8 GZ EZ EA EU
