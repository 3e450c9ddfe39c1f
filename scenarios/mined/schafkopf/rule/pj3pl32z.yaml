version: 1
id: pj3pl32z
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - GO G9 HZ H7 H9 SU H8 SZ
  - G7 E9 EU HU SO S9 S8 S7
  - GZ EO SK G8 SA GA GU EZ
  - E7 EA EK HK HA HO GK E8
  declarer: 0
  play: SU HU GU HO EA HZ
  traps: [trump-follows-its-suit]
