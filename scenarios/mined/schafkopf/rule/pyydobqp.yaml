version: 1
id: pyydobqp
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - HU GK GU S8 E7 HK S9 H7
  - H8 G8 GO EO G7 H9 E8 SO
  - SU SK GZ HA SA EK G9 HO
  - EU S7 GA SZ EZ E9 EA HZ
  declarer: 1
  play: E7 E8 EK
  traps: [sow-may-hide]
