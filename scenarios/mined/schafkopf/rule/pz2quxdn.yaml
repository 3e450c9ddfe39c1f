version: 1
id: pz2quxdn
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 730
question:
  ask: who-takes-it
  contract: wenz
  hands:
  - SZ G9 GO E8 S9 S8 S7 EZ
  - GA EU SA GK HU SU GU H7
  - H8 HK SK EK H9 E7 GZ HO
  - EA HA SO G8 G7 E9 HZ EO
  declarer: 1
  play: S7 SA SK SO GA GZ G7 G9 GK E7 G8 GO
  seat: 2
  traps: [ober-is-always-trump]
