version: 1
id: pity5tiy
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: sauspiel-E
  hands:
  - E7 HA GK GU S7 E8 HU H8
  - G8 EA EK SO S9 G9 EZ H9
  - E9 GA EO GO EU S8 SK HK
  - G7 HO SU SA SZ HZ H7 GZ
  declarer: 2
  play: E7 EA E9 HZ SA S7 S9 S8 SZ E8 EZ SK
  seat: 0
  traps: [king-above-ten]
