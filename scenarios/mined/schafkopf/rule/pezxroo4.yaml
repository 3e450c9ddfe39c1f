version: 1
id: pezxroo4
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - SZ GK GZ EZ EA E9 E7 EK
  - S9 HZ S8 GU H8 SK H9 GO
  - HU SO G7 S7 SU GA H7 G8
  - HO SA EO G9 HA HK E8 EU
  declarer: 1
  play: SZ S8
  traps: [trump-follows-its-suit]
