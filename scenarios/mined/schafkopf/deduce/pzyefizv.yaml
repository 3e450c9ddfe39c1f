version: 1
id: pzyefizv
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1340
question:
  ask: fewest-trumps
  contract: sauspiel-E
  hands:
  - G9 H9 GO SU S7 G8 E7 SA
  - GA SK E8 EA GK S9 HU EZ
  - EO H8 E9 GU SZ HO SO S8
  - HK HA H7 GZ G7 HZ EU EK
  declarer: 2
  play: E7 EA E9 EK HU H8 HZ GO SA S9 S8 GZ S7 SK SZ HA G7 G8 GA GU
  seat: 0
  who: 2
  proof: {deals: 1120}
