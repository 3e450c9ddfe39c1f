version: 1
id: pbpg7tjb
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  contract: sauspiel-E
  hands:
  - E7 S7 EK HK HZ SO H7 G7
  - HU GU HO S9 E8 HA G9 EO
  - G8 E9 GK H8 SU SZ S8 GA
  - GO GZ EZ H9 EU EA SK SA
  declarer: 1
  play: E7 E8 E9 EA GO H7 HA H8 EU HK HO SU EO G8 H9 HZ G9 GA GZ G7
  seat: 0
  proof: {deals: 700}
