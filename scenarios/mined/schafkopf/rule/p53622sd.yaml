version: 1
id: p53622sd
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1140
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - SK EO G7 S9 G9 SO E9 HU
  - SA GU GK S8 EA HA E7 EK
  - GZ H9 E8 EZ GA SU EU GO
  - SZ S7 H8 HO HK G8 H7 HZ
  declarer: 2
  play: E9 EA E8 HZ G8 G7 GK
  traps: [trump-follows-its-suit]
