version: 1
id: py4p53me
game: schafkopf
kind: rule
themes: [running-away]
difficulty: hard
rating: 1400
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - GO S9 E7 EU G9 GA GK HU
  - HO SA HZ H7 SZ EA E8 S7
  - SO GZ H8 HK E9 SK H9 EO
  - S8 G8 EK GU G7 SU EZ HA
  declarer: 2
  traps: [trumps-count-for-running]
