version: 1
id: pj224jeg
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1690
question:
  ask: payout
  contract: solo-H
  hand: SO EU H9 HZ EO SA H8 S8
  points: 90
  tricks: 5
  kontras: 0
  traps: [defenders-need-31]
origin:
  hands:
  - G9 GU GK E7 SU SK G8 EZ
  - S9 EK SZ HA E9 HO EA GO
  - H7 S7 GA HU G7 E8 HK GZ
  - SO EU H9 HZ EO SA H8 S8
  declarer: 3
  play: SK SZ S7 SA EO SU HA H7 EU GU HO HK EA E8 HZ E7 H8 EZ GO HU E9 G7 S8 GK S9 GZ H9 G8 SO G9 EK GA
