version: 1
id: ps5vise4
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - EZ E7 GA HO EK SU G9 S7
  - HA G7 SA H9 GO GK EA HK
  - SO HU EU SK EO G8 HZ S8
  - E9 E8 GZ SZ H8 S9 GU H7
  declarer: 1
  kontras: [2]
  play: HO H9 HZ H7 SU HK HU H8 G8 GZ GA
  traps: [trump-follows-its-suit]
