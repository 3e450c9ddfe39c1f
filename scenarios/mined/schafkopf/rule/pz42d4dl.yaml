version: 1
id: pz42d4dl
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1540
question:
  ask: payout
  contract: sauspiel-E
  hand: E8 SU HU H9 G7 EO EK GA
  partner: H7 GO GK HK HO S8 G8 EA
  points: 120
  tricks: 8
  kontras: 0
  traps: [schwarz-replaces-schneider]
origin:
  hands:
  - SO GZ HZ EU SZ S9 E9 E7
  - E8 SU HU H9 G7 EO EK GA
  - GU HA SA SK G9 EZ S7 H8
  - H7 GO GK HK HO S8 G8 EA
  declarer: 1
  play: E7 E8 EZ EA GO HZ H9 H8 HO EU SU GU HK SO EO HA HU G9 H7 E9 GA S7 GK GZ EK SK S8 S9 G7 SA G8 SZ
