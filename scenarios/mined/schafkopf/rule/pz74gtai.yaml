version: 1
id: pz74gtai
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1280
question:
  ask: payout
  contract: sauspiel-G
  hand: S9 H8 SO G7 H7 EU HZ S8
  partner: G9 HO EZ G8 GA HA SU SZ
  points: 55
  tricks: 4
  kontras: 0
  traps: [only-the-declarer-runs]
origin:
  hands:
  - HK GK GZ S7 SK EK EO GO
  - EA HU SA H9 GU E7 E9 E8
  - S9 H8 SO G7 H7 EU HZ S8
  - G9 HO EZ G8 GA HA SU SZ
  declarer: 2
  play: GK H9 G7 GA SA S8 SZ SK EA HZ EZ EK EU SU HK HU H7 HO GO GU GZ E7 H8 G8 S9 G9 S7 E8 SO HA EO E9
