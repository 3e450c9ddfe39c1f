version: 1
id: p5zpjblv
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 730
question:
  ask: who-takes-it
  contract: solo-S
  hands:
  - EU HZ E8 SA EO EA G9 SU
  - GZ G8 EZ HK SK HU HO EK
  - H8 G7 E7 H9 H7 GK HA E9
  - GU S9 GO S7 S8 SO SZ GA
  declarer: 3
  play: EA EK E7 SZ GU SA HO HA HK H7 S7 HZ
  seat: 0
  traps: [herz-is-always-trump]
