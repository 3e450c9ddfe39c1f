version: 1
id: pyi4m4o6
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - HZ EU H7 G7 EO S8 HK SA
  - EZ S9 SO GU EK E9 G8 HA
  - SK E8 GZ S7 G9 E7 GA SU
  - HO HU GK EA SZ GO H9 H8
  declarer: 0
  kontras: [3]
  play: EO GU SU H8 H7 HA E7 HU GK G7 G8
  traps: [sow-may-hide]
