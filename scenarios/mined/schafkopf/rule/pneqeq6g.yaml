version: 1
id: pneqeq6g
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - H9 SA EU H7 HU HO HZ S7
  - EK E9 GO HA EA H8 G9 S8
  - SU EO S9 HK GU GZ SK G8
  - G7 SZ E8 EZ E7 GA GK SO
  declarer: 2
  kontras: [0]
  play: SA S8 S9
  traps: [trump-follows-its-suit]
