version: 1
id: pb4kw3on
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 730
question:
  ask: who-takes-it
  contract: solo-E
  hands:
  - GU SU G9 G7 S7 SZ H8 SA
  - HK S8 SO SK G8 E7 S9 EK
  - EZ GZ EA H7 GA H9 HU HZ
  - GO GK E8 E9 HO HA EU EO
  declarer: 3
  play: SA S8 HZ E8
  seat: 0
  traps: [herz-is-always-trump]
