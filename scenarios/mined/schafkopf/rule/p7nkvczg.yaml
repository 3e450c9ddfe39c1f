version: 1
id: p7nkvczg
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1090
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - GO SU E9 HK GU SA E8 HA
  - GA HU G8 SK S8 H9 HZ EA
  - E7 G9 S9 EO GZ S7 SO SZ
  - EK GK EU H8 G7 H7 HO EZ
  declarer: 0
  play: SU H9 SO
  traps: [suit-before-rank]
