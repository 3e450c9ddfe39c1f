version: 1
id: p2arppje
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - H8 S7 GU E7 GZ G8 HA E9
  - GO SZ S8 G7 EU SA H9 GK
  - HU SK GA SU HK HO EZ E8
  - HZ H7 SO EA EO G9 EK S9
  declarer: 3
  play: G8
  traps: [trump-follows-its-suit]
