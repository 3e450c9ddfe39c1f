version: 1
id: p5wqotla
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - HK G7 HU GZ S8 EO EK E9
  - EZ EA HA GO GU H9 GK E8
  - SK H8 S7 EU HZ E7 S9 H7
  - HO GA SO SZ G9 SA G8 SU
  declarer: 1
  play: G7 GK HZ GA E7 SU
  traps: [trump-follows-its-suit]
