version: 1
id: pmenpwa6
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 830
question:
  ask: who-takes-it
  contract: sauspiel-G
  hands:
  - HZ EA EU E8 SU EK HK G7
  - HA H7 H8 SK E7 S8 E9 SA
  - EZ EO GZ GA GU GK G8 HU
  - SO HO G9 SZ S9 GO S7 H9
  declarer: 3
  play: G7 HA GA G9 SA HU SZ EU
  seat: 1
  traps: [trump-suit-goes-first]
