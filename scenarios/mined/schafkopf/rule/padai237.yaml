version: 1
id: padai237
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - GZ S9 EA GK HU H8 GU G9
  - EK HO GO EU H9 GA SA HK
  - S8 HA S7 G8 SO E7 SZ SU
  - E8 HZ EZ EO G7 H7 E9 SK
  declarer: 1
  play: GU H9 HA
  traps: [unter-above-ober]
