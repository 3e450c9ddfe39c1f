version: 1
id: pxudyjwy
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 830
question:
  ask: who-takes-it
  contract: sauspiel-E
  hands:
  - SO H8 EO EZ GK HO GZ SZ
  - SA S9 EK GO HZ GU SU G9
  - S8 G7 G8 H7 S7 E8 H9 GA
  - HU E9 E7 HK EA SK HA EU
  declarer: 0
  play: EO SU H7 HA HO GO H9 HK
  seat: 2
  traps: [trump-suit-goes-first]
