version: 1
id: pazbetra
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1090
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - HO EO S9 H8 HZ SZ SK EZ
  - HU G7 GZ G8 GK EA H9 S8
  - E9 S7 SO GO E8 SA EU G9
  - HK GU H7 EK SU GA HA E7
  declarer: 0
  play: EO H9 EU H7 H8 HU SO
  traps: [suit-before-rank]
