version: 1
id: p4itzg43
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1300
question:
  ask: price
  contract: wenz
  hand: SU HU EA EO HA GA EZ EK
  points: 43
  tricks: 3
  kontras: 0
  traps: [no-runners-without]
origin:
  hands:
  - HK H8 G7 HO G9 SO HZ G8
  - SA SK H7 GZ GU E9 S8 EU
  - SU HU EA EO HA GA EZ EK
  - E8 H9 S7 E7 SZ GO S9 GK
  declarer: 2
  play: H8 H7 HA H9 SU SZ SO GU EU HU GK HZ SA EO S7 HK SK EK S9 HO S8 EZ GO G7 E9 EA E7 G8 GA E8 G9 GZ
