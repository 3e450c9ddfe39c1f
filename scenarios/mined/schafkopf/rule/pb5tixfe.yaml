version: 1
id: pb5tixfe
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 680
question:
  ask: who-takes-it
  contract: sauspiel-E
  hands:
  - H9 GO EO E9 S7 HO HU HA
  - H7 GU G7 E8 S9 SZ SK EU
  - SO HK EK EA HZ S8 GA G9
  - EZ SA H8 G8 GZ E7 SU GK
  declarer: 0
  play: EO H7 HZ H8 GO GU HK SU HO EU SO G8
  seat: 1
  traps: [suit-before-rank]
