version: 1
id: piqnqwap
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - EO GZ HK H7 EA G7 SK S9
  - S8 GA SU GU HO SZ HZ HU
  - GK EU S7 G9 SO H8 GO HA
  - E7 H9 SA E8 E9 EK G8 EZ
  declarer: 1
  play: S9
  traps: [trump-follows-its-suit]
