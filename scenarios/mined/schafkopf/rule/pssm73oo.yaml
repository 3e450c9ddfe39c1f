version: 1
id: pssm73oo
game: schafkopf
kind: rule
themes: [running-away]
difficulty: hard
rating: 1400
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - S7 H8 SK HO HU SU SA GA
  - G9 SO EZ G8 H9 EO S9 GK
  - E8 EU E9 HK GZ G7 EA SZ
  - E7 H7 HZ GO EK S8 GU HA
  declarer: 3
  play: HO H9 HK HA
  traps: [trumps-count-for-running]
