version: 1
id: p4xugf7r
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1430
question:
  ask: payout
  contract: sauspiel-E
  hand: GU G8 SA HU EO EK H8 HZ
  partner: SK GA HK EA HA HO H7 SO
  points: 120
  tricks: 8
  kontras: 0
  traps: [schwarz-replaces-schneider]
origin:
  hands:
  - S7 GO GZ SU E7 S9 SZ S8
  - EZ G9 E9 E8 EU G7 GK H9
  - GU G8 SA HU EO EK H8 HZ
  - SK GA HK EA HA HO H7 SO
  declarer: 2
  play: E7 E8 EK EA HO SU H9 HZ SO GO EU EO GU HA S7 E9 SA SK S8 G7 G8 GA GZ G9 HK S9 GK HU H8 H7 SZ EZ
