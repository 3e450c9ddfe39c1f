version: 1
id: pvs4hgl7
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - G8 GO SZ EA SO H8 SA HA
  - HO G9 S7 HZ SU E9 G7 GA
  - GU HU S9 EU EZ GZ H9 SK
  - EK HK E7 E8 S8 H7 GK EO
  declarer: 0
  play: SO SU H9 H7 H8 HO HU HK HZ GU EO HA GK G8 GA GZ G7 EZ S8 EA
  seat: 3
  proof: {deals: 560}
