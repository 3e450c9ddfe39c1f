version: 1
id: p5bqnlnl
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-G
  hands:
  - H8 HU EA GZ SU GO G9 GK
  - H9 EO G8 GU G7 SA E9 HA
  - S8 GA H7 S7 SZ E8 HO SK
  - HK E7 SO EK S9 HZ EU EZ
  declarer: 0
  play: SU H9 H7 EU S9 H8 SA SZ HU HA HO HK S7 E7 GZ E9
  seat: 0
  who: 2
  proof: {deals: 3150}
