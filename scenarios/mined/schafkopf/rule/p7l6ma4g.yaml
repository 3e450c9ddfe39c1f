version: 1
id: p7l6ma4g
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: wenz
  hands:
  - E8 HO SK H8 SO S8 G8 HA
  - H7 HU GU HZ HK EU EO EZ
  - GA GZ G9 S9 E9 SZ G7 EK
  - EA SA SU E7 GO H9 S7 GK
  declarer: 1
  play: HA H7 SZ H9 S8 EO S9
  traps: [trump-follows-its-suit]
