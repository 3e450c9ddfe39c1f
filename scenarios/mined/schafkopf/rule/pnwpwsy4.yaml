version: 1
id: pnwpwsy4
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1100
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - HK H9 GO H7 HZ EZ SA S7
  - S8 SZ EK E9 GU G9 GZ EO
  - G7 E7 GK EA SO E8 GA G8
  - HA EU HU SU HO SK S9 H8
  declarer: 0
  kontras: [3]
  play: H7 GU SO HO S9 SA S8 GA H9 EO
  traps: [sow-may-be-discarded]
