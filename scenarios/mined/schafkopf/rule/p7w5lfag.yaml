version: 1
id: p7w5lfag
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: sauspiel-S
  hands:
  - GK HK EA EU G8 SK HO E9
  - SO GU S8 H8 GA HZ H9 S7
  - G9 HA E7 HU GO GZ SZ H7
  - EO SU E8 G7 EZ SA S9 EK
  declarer: 1
  play: SK S7 SZ SA EO HK HZ H7 SU EU H8 HA
  seat: 1
  traps: [sow-is-the-top-trump]
