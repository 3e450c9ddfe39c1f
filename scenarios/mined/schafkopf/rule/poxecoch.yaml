version: 1
id: poxecoch
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - G7 H9 SO SZ EU HU GU SU
  - EK H7 GK E8 EZ HZ S9 G9
  - GO EO GA E9 EA HK E7 SA
  - HA S7 HO H8 G8 SK S8 GZ
  declarer: 0
  play: SU HZ GO H8 EO HA H9 H7 HK HO HU EZ S7
  traps: [trump-follows-its-suit]
