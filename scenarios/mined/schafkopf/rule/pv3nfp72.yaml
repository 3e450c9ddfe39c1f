version: 1
id: pv3nfp72
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1120
question:
  ask: payout
  contract: sauspiel-S
  hand: SU HZ SZ SK SO E7 HO EK
  partner: S9 EZ GK HU SA EA G7 GA
  points: 100
  tricks: 6
  kontras: 1
  traps: [two-runners-are-paid]
origin:
  hands:
  - G9 EU GZ H7 S7 H8 E9 GU
  - SU HZ SZ SK SO E7 HO EK
  - S9 EZ GK HU SA EA G7 GA
  - EO S8 H9 HA GO HK G8 E8
  declarer: 1
  kontras: [3]
  play: S7 SZ SA S8 HU H9 H7 HZ EA E8 E9 EK GA G8 G9 SK EZ GO H8 E7 EO GU SU S9 HK EU SO GK HO G7 HA GZ
