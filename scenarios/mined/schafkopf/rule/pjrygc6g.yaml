version: 1
id: pjrygc6g
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: solo-S
  hands:
  - S8 HO GK GU EK SU HZ E7
  - E9 GO E8 GA H7 EU GZ HK
  - HU G7 G9 S7 H9 H8 EZ G8
  - EO S9 SO SK EA SA HA SZ
  declarer: 3
  play: GK GZ G7
  traps: [herz-is-always-trump]
