version: 1
id: p2d332vj
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1350
question:
  ask: winning-cards
  contract: sauspiel-S
  hands:
  - S9 E8 G9 GZ EA HK SK E9
  - SU H8 GA GU S8 SO H7 G7
  - HA SZ EO E7 H9 S7 EZ EU
  - HU EK SA GK HO G8 GO HZ
  declarer: 1
  play: S9 S8 S7 SA GO HK H7 H9 HO E8 H8
  traps: [trump-suit-goes-first]
