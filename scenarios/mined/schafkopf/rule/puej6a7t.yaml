version: 1
id: puej6a7t
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 730
question:
  ask: who-takes-it
  contract: wenz
  hands:
  - EU H8 HZ EA SA H9 HK HU
  - HA H7 S8 SO EO GK E9 S7
  - E7 GZ G8 E8 GA EZ EK S9
  - SZ HO GO SK SU G9 GU G7
  declarer: 0
  play: EU H7 S9 SU EA E9 E7 GU G7 H8 GK GA
  seat: 3
  traps: [herz-is-always-trump]
