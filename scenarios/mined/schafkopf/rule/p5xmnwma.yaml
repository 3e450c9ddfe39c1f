version: 1
id: p5xmnwma
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1010
question:
  ask: runners
  contract: sauspiel-G
  hand: GO SO HK GZ E8 HU EO EU
  partner: G9 GA S9 S7 G7 EA SK SZ
  traps: [two-runners-are-paid]
origin:
  hands:
  - E7 S8 EK SU E9 G8 SA GK
  - GO SO HK GZ E8 HU EO EU
  - HA EZ GU H8 H7 HZ H9 HO
  - G9 GA S9 S7 G7 EA SK SZ
  declarer: 1
  kontras: [2, 1]
  play: G8 GZ HA GA GU G7 SU EU EO H7 EA S8 GO H8 SZ E7 SO HO G9 SA H9 SK E9 HK HU HZ S7 GK E8 EZ S9 EK
