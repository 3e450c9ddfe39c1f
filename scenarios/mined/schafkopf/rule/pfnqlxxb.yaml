version: 1
id: pfnqlxxb
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - S9 HU E8 EA SZ HO EU EK
  - EO HA HZ H7 E7 S7 G9 GO
  - GU S8 HK H9 SK SU H8 GK
  - SO E9 GZ EZ G8 SA GA G7
  declarer: 1
  play: HO HA H8 SO EU HZ HK G7 HU H7 GU EZ GK G8 SZ
  traps: [trump-follows-its-suit]
