version: 1
id: ph742we5
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: sauspiel-G
  hands:
  - GZ GO HU SU E9 EZ SA HK
  - S8 HO E7 H8 EO EA G7 H7
  - HZ GK G9 GU SZ E8 SO H9
  - EK SK S9 EU S7 HA GA G8
  declarer: 0
  play: SU H7 GU EU HA GO EO H9
  seat: 2
  traps: [sow-is-the-top-trump]
