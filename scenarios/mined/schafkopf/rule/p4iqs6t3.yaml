version: 1
id: p4iqs6t3
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 980
question:
  ask: winning-cards
  contract: solo-S
  hands:
  - G9 G8 EK EZ S7 E8 HK EU
  - HU GO HZ H8 SU S9 S8 EO
  - G7 H9 SA HO GA EA E9 E7
  - GK GZ H7 SK SZ SO HA GU
  declarer: 1
  play: E8 S8 E7 H7 EO SA SK S7 GO HO SZ
  traps: [suit-before-rank]
