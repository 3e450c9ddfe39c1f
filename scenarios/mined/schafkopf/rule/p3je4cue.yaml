version: 1
id: p3je4cue
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: sauspiel-G
  hands:
  - SZ HZ GK GA H8 HK GO EZ
  - S9 E7 S7 SA EA HA EK G8
  - S8 HU SO GU SU G9 H7 EO
  - SK HO E8 E9 H9 G7 EU GZ
  declarer: 2
  play: GO HA H7 H9
  seat: 1
  traps: [sow-is-the-top-trump]
