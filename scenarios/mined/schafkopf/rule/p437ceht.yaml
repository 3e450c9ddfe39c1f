version: 1
id: p437ceht
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: hard
rating: 1640
question:
  ask: payout
  contract: solo-E
  hand: SU E9 EA HO GA HA EO GO
  points: 51
  tricks: 5
  kontras: 0
  traps: [losers-runners-lapse]
origin:
  hands:
  - EK H8 S9 S7 E7 HK SO EU
  - GZ EZ GU G7 H7 H9 GK HZ
  - SK SA G9 HU S8 E8 SZ G8
  - SU E9 EA HO GA HA EO GO
  declarer: 3
  play: H8 H7 E8 HA SA EA S7 GU HZ S8 E9 HK EO E7 EZ HU GO EK H9 G8 HO EU G7 G9 GA SO GZ SZ S9 GK SK SU
