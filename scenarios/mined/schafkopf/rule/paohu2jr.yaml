version: 1
id: paohu2jr
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - GK G7 GZ SA HU EZ H8 S7
  - SK H9 HZ G8 EU SO SZ S9
  - E8 HA G9 EK EO S8 HO GO
  - GU SU EA E9 H7 HK GA E7
  declarer: 2
  play: G7 G8
  traps: [trump-follows-its-suit]
