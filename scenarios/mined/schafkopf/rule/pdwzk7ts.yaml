version: 1
id: pdwzk7ts
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1100
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - HU HZ GK HO H9 HK EO EZ
  - SU GU SK S9 G8 GZ EK SO
  - G7 E9 E7 GA SZ G9 EA EU
  - HA GO S7 SA E8 H8 S8 H7
  declarer: 0
  play: EO SU EU H7 HU GU
  traps: [sow-may-be-discarded]
