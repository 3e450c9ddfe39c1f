version: 1
id: pzbrbyjh
game: schafkopf
kind: rule
themes: [running-away]
difficulty: hard
rating: 1400
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - SK GO H9 G8 S9 GU SU HK
  - E9 EA E7 EZ SZ HA HZ SO
  - G7 H8 SA G9 HO EK GA GZ
  - H7 S7 E8 GK HU EU EO S8
  declarer: 0
  play: SU HZ H8 HU GK G8 HA
  traps: [four-let-you-withhold]
