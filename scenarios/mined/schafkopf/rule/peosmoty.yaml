version: 1
id: peosmoty
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1240
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - G7 S7 GA EA GZ E8 SU SK
  - HA HK GO S8 EZ SA EK HU
  - SZ EO GK E7 H7 E9 SO G8
  - HZ EU GU H9 H8 HO G9 S9
  declarer: 1
  kontras: [3]
  play: SU HU H7
  traps: [trump-suit-goes-first]
