version: 1
id: pzikcaho
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - G7 H8 SU H7 EA EU S9 GK
  - G8 HO EK HZ E7 GU S8 H9
  - SK EZ HK HA GZ EO GO E9
  - SO E8 SA S7 G9 HU SZ GA
  declarer: 2
  play: G7 G8 GZ GA SO H7 H9 HA HU H8 GU
  traps: [unter-above-ober]
