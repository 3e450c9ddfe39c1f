version: 1
id: pwown7ll
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - S8 GK E9 E8 SA SO H9 GZ
  - HO GA S9 HU GU SZ SK G9
  - SU EO G7 EZ EK HZ EU S7
  - G8 H7 HA E7 GO EA HK H8
  declarer: 3
  play: GK GA G7
  traps: [trump-follows-its-suit]
