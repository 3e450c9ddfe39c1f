version: 1
id: p5dmcgyb
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1150
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - SK SA S8 HK H8 SU GK G8
  - GO G7 E8 H9 E9 EK EA HA
  - E7 HU S7 S9 HZ EU H7 G9
  - GZ EO GA EZ HO SZ GU SO
  declarer: 3
  play: SA HA S7 SZ
  traps: [no-running-away]
