version: 1
id: pe3nsi7g
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 980
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - GA S9 EK H9 SO S7 SU GZ
  - HU SZ EA S8 GU HZ SA SK
  - GO HA GK H8 EU G8 H7 EZ
  - E8 E7 G7 HO E9 HK G9 EO
  declarer: 2
  play: EK EA EZ E7 GU H7 HK
  traps: [suit-before-rank]
