version: 1
id: pjodmsr3
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1100
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - E7 SO GU HO H9 HZ EO SZ
  - H7 SK HA G9 SU S8 E8 EU
  - G8 S9 GZ G7 GK SA S7 GO
  - HU H8 EA GA EZ HK EK E9
  declarer: 0
  play: EO H7 GO H8 HO SU GZ HK SO HA GK HU E7 E8
  traps: [sow-may-be-discarded]
