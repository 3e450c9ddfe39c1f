version: 1
id: pyvkfqt4
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1690
question:
  ask: payout
  contract: sauspiel-E
  hand: HK E7 SA HU H9 E9 GO SK
  partner: S8 GK S9 EO EA GA GU EK
  points: 30
  tricks: 3
  kontras: 1
  traps: [thirty-frees-declarers]
origin:
  hands:
  - HK E7 SA HU H9 E9 GO SK
  - H8 G9 EU G8 HZ GZ HO SU
  - HA E8 H7 SO EZ SZ S7 G7
  - S8 GK S9 EO EA GA GU EK
  declarer: 0
  kontras: [1]
  play: HU H8 H7 GU EO HK SU SO GA GO G8 G7 SA HZ SZ S8 HO HA S9 H9 GZ S7 GK E7 G9 E8 EK E9 EU EZ EA SK
