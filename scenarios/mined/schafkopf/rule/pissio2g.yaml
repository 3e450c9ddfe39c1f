version: 1
id: pissio2g
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: solo-G
  hands:
  - S9 EK GZ E7 E9 GA HA HZ
  - GO G9 SO HO EO G7 H9 HU
  - EA H8 S7 SZ S8 G8 SK SA
  - E8 GK HK SU EU H7 EZ GU
  declarer: 1
  play: HA H9 H8
  traps: [herz-is-always-trump]
