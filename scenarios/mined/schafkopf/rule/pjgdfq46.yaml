version: 1
id: pjgdfq46
game: schafkopf
kind: rule
themes: [running-away]
difficulty: hard
rating: 1400
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - HO E9 H9 EZ GK G8 SU GZ
  - E7 SA H7 SO SZ EK S7 EO
  - HA HU G7 E8 S8 SK HZ G9
  - HK S9 EA GO GA H8 EU GU
  declarer: 3
  play: G8 H7 G7 GA
  traps: [trumps-count-for-running]
