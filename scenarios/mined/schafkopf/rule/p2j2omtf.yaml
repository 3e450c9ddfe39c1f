version: 1
id: p2j2omtf
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: solo-S
  hands:
  - HU HO GU GA S9 S8 GO EU
  - G8 EK EO GZ G9 EZ EA E7
  - SU E8 E9 SO HZ HK H9 SK
  - SA H8 HA S7 H7 GK G7 SZ
  declarer: 0
  play: GO EO SK SA EA E8 G7
  traps: [trump-follows-its-suit]
