version: 1
id: ptbp72co
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - S9 HO SU EO G9 H8 S8 H7
  - EZ S7 GO EU SA E8 HZ GA
  - SZ HU GZ GU SK EA E9 SO
  - E7 H9 EK GK G7 G8 HA HK
  declarer: 0
  play: EO HZ HU H9 SU GO GU HK EU SO HA HO G9 GA GZ G7 SA SK E7 S8
  seat: 1
  proof: {deals: 700}
