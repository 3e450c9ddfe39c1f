version: 1
id: pkuummsr
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1180
question:
  ask: payout
  contract: solo-E
  hand: SA EU EZ SZ EO GO HO H7
  points: 81
  tricks: 6
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - EK SO HU HA GU GK H8 HK
  - G8 EA S9 E9 E8 G7 S7 HZ
  - H9 SU E7 GA S8 G9 SK GZ
  - SA EU EZ SZ EO GO HO H7
  declarer: 3
  play: HA HZ H9 H7 GK G7 G9 EZ EO EK E8 E7 GO HU E9 SU HO GU EA S8 SA SO S7 SK H8 G8 GZ EU SZ HK S9 GA
