version: 1
id: pde3b7ui
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1180
question:
  ask: payout
  contract: solo-E
  hand: EU GO H9 E8 HO HA EA EO
  points: 89
  tricks: 7
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - GU HK S7 SU S8 G8 HZ SO
  - SA E7 SK GZ EZ EK GK H8
  - EU GO H9 E8 HO HA EA EO
  - HU G9 E9 H7 GA S9 SZ G7
  declarer: 2
  play: S7 SA EA S9 EO E9 SU E7 GO HU GU EK HO H7 SO EZ HA G7 HK H8 H9 GA HZ GZ S8 SK E8 SZ EU G9 G8 GK
