version: 1
id: pjvk4uku
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - EK EO H8 GU HZ EZ HO GK
  - HK GO E7 HU SA S7 E9 E8
  - G7 G9 GA SO S9 H9 SK EU
  - HA S8 G8 GZ H7 SU EA SZ
  declarer: 0
  play: EO HK H9 H7 GU HU EU
  traps: [sow-is-the-top-trump]
