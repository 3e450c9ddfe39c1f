version: 1
id: p43ka2iz
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1180
question:
  ask: payout
  contract: solo-E
  hand: HU HO EA GU HA EK EO E7
  points: 95
  tricks: 6
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - G7 H8 H9 S8 S7 EU HK SK
  - E8 G9 SO GK S9 GA SZ G8
  - SU GZ H7 EZ GO SA E9 HZ
  - HU HO EA GU HA EK EO E7
  declarer: 3
  play: G7 G8 GZ EA EO EU E8 E9 HU HK SO EZ G9 H7 EK H8 HO H9 S9 GO SA E7 S7 SZ GU S8 GK SU HA SK GA HZ
