version: 1
id: paypu3q7
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1580
question:
  ask: payout
  contract: sauspiel-G
  hand: H9 G9 HA HU SO HO G7 GZ
  partner: S9 HZ EZ GK S7 SU GA SA
  points: 90
  tricks: 5
  kontras: 0
  traps: [defenders-need-31]
origin:
  hands:
  - GU S8 EK H7 EA EU H8 G8
  - E8 SK GO SZ HK E7 EO E9
  - H9 G9 HA HU SO HO G7 GZ
  - S9 HZ EZ GK S7 SU GA SA
  declarer: 2
  play: G8 HK G7 GA E7 HA EZ EK HU SU GU GO E8 G9 HZ EA SA S8 SK GZ S7 H7 SZ H9 HO S9 H8 EO E9 SO GK EU
