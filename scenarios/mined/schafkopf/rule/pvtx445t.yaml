version: 1
id: pvtx445t
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 730
question:
  ask: who-takes-it
  contract: solo-E
  hands:
  - SK S8 E9 HA H7 EO H9 G9
  - GZ HZ G8 S7 GA EA E7 GK
  - SU SZ EK GO SO GU HO E8
  - HK EZ H8 HU SA S9 EU G7
  declarer: 2
  play: HA HZ EK H8
  seat: 3
  traps: [herz-is-always-trump]
