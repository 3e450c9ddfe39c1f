version: 1
id: pjvlbavp
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1140
question:
  ask: winning-cards
  contract: wenz
  hands:
  - H9 H7 GK S8 GA E8 G9 HK
  - G8 S9 EU HO GZ HZ GO HA
  - S7 EO G7 E9 EA SZ SK H8
  - SA E7 HU EZ EK GU SU SO
  declarer: 3
  play: GA GZ G7 SU SA S8 S9 S7 E7 E8 HA
  traps: [ober-is-always-trump]
