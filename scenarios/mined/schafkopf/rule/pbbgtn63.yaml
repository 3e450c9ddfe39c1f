version: 1
id: pbbgtn63
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1130
question:
  ask: winning-cards
  contract: sauspiel-S
  hands:
  - S8 GK SZ S7 SU S9 EU GZ
  - E7 SK GU GO EA SO HA HU
  - HO HZ H8 H9 E8 GA EZ EK
  - G9 H7 G7 SA HK EO G8 E9
  declarer: 1
  play: SZ SK HZ SA GA G7 GK HA HU H8 H7
  traps: [trump-suit-goes-first]
