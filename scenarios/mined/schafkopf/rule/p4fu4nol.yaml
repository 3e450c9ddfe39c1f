version: 1
id: p4fu4nol
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1100
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - S7 GZ EO HZ GO GA HK E7
  - SU EK GK EA EU G9 S9 SZ
  - E8 EZ GU E9 G7 S8 SO H8
  - HO SK HU H9 HA G8 H7 SA
  declarer: 0
  play: EO SU H8 H7 GO EU GU H9 HK
  traps: [sow-may-be-discarded]
