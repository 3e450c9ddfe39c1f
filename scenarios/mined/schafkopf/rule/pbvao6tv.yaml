version: 1
id: pbvao6tv
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1120
question:
  ask: payout
  contract: sauspiel-E
  hand: E8 E7 GU HO HA SU GA SA
  partner: SO HK S9 EA S7 H9 H7 EU
  points: 89
  tricks: 6
  kontras: 0
  traps: [two-runners-are-paid]
origin:
  hands:
  - GO GK EK EZ SZ G7 H8 SK
  - E8 E7 GU HO HA SU GA SA
  - E9 GZ S8 HZ G8 G9 HU EO
  - SO HK S9 EA S7 H9 H7 EU
  declarer: 1
  play: EK E7 E9 EA SO H8 SU HU EU GO GU HZ EZ E8 S8 HK H9 G7 HA EO G8 S7 GK GA HO G9 H7 SK SA GZ S9 SZ
