version: 1
id: pxhgsejk
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1240
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - H9 HU SA S8 EA SK EZ H7
  - GK E7 H8 HA HZ GA HO EK
  - SO G8 E8 S9 G7 SU SZ GU
  - HK EU GO S7 E9 EO G9 GZ
  declarer: 3
  play: HU H8 SU
  traps: [trump-suit-goes-first]
