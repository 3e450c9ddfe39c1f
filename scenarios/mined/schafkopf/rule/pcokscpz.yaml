version: 1
id: pcokscpz
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - EK HA SO SU HO E7 G7 SK
  - S7 EU H8 H7 EO E8 HZ GO
  - GZ E9 EZ HK HU GK H9 G8
  - G9 SZ EA GU S9 S8 SA GA
  declarer: 1
  play: E7 E8 E9 EA GU SU H7 H9 GA G7 S7 G8 SA SK HZ
  traps: [king-above-ten]
