version: 1
id: p7hi3wxn
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: sauspiel-G
  hands:
  - E7 EZ EO GO E8 H9 H8 G9
  - S9 SU SZ GZ GU EA HU HO
  - EK SK H7 G8 HK SA EU HA
  - G7 HZ GK SO S8 E9 S7 GA
  declarer: 0
  play: EO SU H7 HZ GO HU HK SO H8 GU HA S7
  seat: 2
  traps: [sow-is-the-top-trump]
