version: 1
id: p4dhqwf3
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1280
question:
  ask: payout
  contract: sauspiel-S
  hand: GO H9 HK HU E8 HZ S8 EA
  partner: GZ E9 GA SA H7 HO G8 EO
  points: 81
  tricks: 5
  kontras: 0
  traps: [only-the-declarer-runs]
origin:
  hands:
  - SZ HA SK SU GU S9 G7 H8
  - S7 EZ GK G9 EU EK E7 SO
  - GZ E9 GA SA H7 HO G8 EO
  - GO H9 HK HU E8 HZ S8 EA
  declarer: 3
  play: S9 S7 SA S8 EO HZ H8 EU HO HK SU SO H7 H9 HA EZ G7 G9 GA EA GZ GO SK GK E8 SZ EK E9 E7 G8 HU GU
