version: 1
id: pp3sprt2
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-E
  hands:
  - H8 GA HO EK S9 EO HA GK
  - SO HU EU E8 G8 GZ H9 SZ
  - HK G7 EZ S8 S7 H7 SU EA
  - HZ SA E9 GU SK G9 E7 GO
  declarer: 0
  play: EO H9 HK GU H8 HU H7 HZ E8 EA E7 EK SU GO HA SO SA S9 SZ S7
  seat: 3
  proof: {deals: 1680}
