version: 1
id: pij7vsog
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-G
  hands:
  - SO E8 EK SA S9 H7 G7 G8
  - EZ G9 SK GU S8 GA GO S7
  - EU GZ H9 E9 EO SZ HA SU
  - HZ H8 E7 GK HO EA HU HK
  declarer: 2
  play: G7 GA GZ GK GO HA H8 H7 GU H9 HZ SO SA S7 SZ EA E8 EZ E9 E7
  seat: 1
  who: 3
  proof: {deals: 1120}
