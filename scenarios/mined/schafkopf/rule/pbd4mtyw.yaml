version: 1
id: pbd4mtyw
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1350
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - HZ SU G8 S8 HK GO H7 H8
  - SK S9 G7 HA H9 EK HO E8
  - SA HU GU E7 E9 S7 GZ GK
  - EZ GA SO EA EO G9 EU SZ
  declarer: 0
  play: SU HA HU
  traps: [trump-suit-goes-first]
