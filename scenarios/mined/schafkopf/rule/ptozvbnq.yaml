version: 1
id: ptozvbnq
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1020
question:
  ask: payout
  contract: sauspiel-E
  hand: SU H7 H8 HK SK EZ H9 EO
  partner: GZ S8 E8 GA EA S7 SO E9
  points: 47
  tricks: 3
  kontras: 1
  traps: [runners-skip-gaps]
origin:
  hands:
  - GZ S8 E8 GA EA S7 SO E9
  - SA HZ G9 G8 S9 G7 SZ GU
  - SU H7 H8 HK SK EZ H9 EO
  - EK HA HU GO GK EU E7 HO
  declarer: 2
  kontras: [3]
  play: SO HZ EO HU H7 HA S7 GU SA SK GK S8 S9 EZ EU E8 E7 EA G7 HK H8 HO E9 SZ EK GZ G8 H9 SU GO GA G9
