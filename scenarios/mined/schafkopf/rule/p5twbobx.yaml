version: 1
id: p5twbobx
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1230
question:
  ask: payout
  contract: sauspiel-G
  hand: H9 EO EU HU GZ HZ H8 E7
  partner: GU EK S8 SO GA GO H7 E9
  points: 98
  tricks: 7
  kontras: 0
  traps: [two-runners-are-paid]
origin:
  hands:
  - S9 E8 G9 HO G8 S7 SU SA
  - H9 EO EU HU GZ HZ H8 E7
  - SK SZ HK HA EA GK EZ G7
  - GU EK S8 SO GA GO H7 E9
  declarer: 1
  play: G8 GZ G7 GA GO SU HZ HK SO HO EO HA EU GK H7 E8 E7 EA E9 SA SZ S8 S7 H8 HU SK GU G9 EK S9 H9 EZ
