version: 1
id: plrxu7cz
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: wenz
  hands:
  - S8 EZ HZ EK E8 SO G9 HU
  - SK E7 SA HA H7 E9 G7 H9
  - EU GA GO EA GK S9 GU SZ
  - HK EO HO S7 GZ SU G8 H8
  declarer: 2
  play: E8 E7
  traps: [trump-follows-its-suit]
