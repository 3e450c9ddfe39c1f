version: 1
id: ph53talw
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: sauspiel-G
  hands:
  - S8 G7 E8 H7 E7 GK GA EO
  - HA HU EA HK S9 G8 GO HZ
  - GU G9 S7 SO H9 EZ SZ SA
  - GZ SU H8 HO E9 EK SK EU
  declarer: 1
  play: EO HA H9 H8
  seat: 1
  traps: [sow-is-the-top-trump]
