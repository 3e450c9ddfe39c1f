version: 1
id: pxzpwzzx
game: schafkopf
kind: rule
themes: [running-away]
difficulty: hard
rating: 1400
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - GO GK HU SA EK GA G9 EA
  - HK GZ GU S8 HO SO HZ SU
  - H9 EU H8 E7 EZ G7 EO E8
  - S9 HA E9 SZ SK S7 G8 H7
  declarer: 1
  traps: [trumps-count-for-running]
