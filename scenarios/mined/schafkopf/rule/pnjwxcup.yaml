version: 1
id: pnjwxcup
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1140
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - GO GU EK E7 HU GZ SZ E9
  - EU GK G7 H7 SU EO H9 SO
  - H8 G9 EA HO G8 EZ E8 S9
  - SA S8 HZ GA HK S7 HA SK
  declarer: 1
  play: GZ G7 G8 GA HK HU EU HO EA HA E7
  traps: [trump-follows-its-suit]
