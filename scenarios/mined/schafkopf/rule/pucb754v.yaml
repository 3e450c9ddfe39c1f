version: 1
id: pucb754v
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - EK E8 E9 G9 G7 EZ H9 SK
  - GA G8 GO SA E7 GZ HA HU
  - SU HO GU S7 EA S8 GK SO
  - HK H7 H8 EO HZ EU S9 SZ
  declarer: 2
  kontras: [3]
  play: G7 GA GK HZ S9 SK SA
  traps: [trump-follows-its-suit]
