version: 1
id: pv3deyet
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - E7 SA SU EA HK S9 SO G7
  - G9 GO HU EZ E9 EU GZ HZ
  - HO EO E8 GK HA S7 SK GA
  - EK G8 H9 S8 SZ H7 GU H8
  declarer: 1
  play: SO HU HO H7 E8 EK EA
  traps: [trump-follows-its-suit]
