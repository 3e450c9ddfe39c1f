version: 1
id: pemooreg
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1160
question:
  ask: price
  contract: sauspiel-E
  hand: S9 HK HZ GO E8 HU GU G8
  partner: EK H8 EO SZ SK GK EA H9
  points: 57
  tricks: 3
  kontras: 0
  traps: [two-runners-are-paid]
origin:
  hands:
  - EZ HO E7 HA SU G9 E9 H7
  - EK H8 EO SZ SK GK EA H9
  - SA G7 GZ S8 S7 EU GA SO
  - S9 HK HZ GO E8 HU GU G8
  declarer: 3
  play: E7 EA EU E8 GA G8 G9 GK SA S9 EZ SK G7 HK E9 SZ HU H7 H8 SO S7 HZ HA EO H9 S8 GU HO SU EK GZ GO
