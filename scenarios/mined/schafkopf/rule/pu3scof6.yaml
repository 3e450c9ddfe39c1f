version: 1
id: pu3scof6
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1120
question:
  ask: payout
  contract: sauspiel-G
  hand: G7 SO HZ EZ HO SA HU E9
  partner: GA HK E7 SZ G9 SU HA SK
  points: 65
  tricks: 4
  kontras: 0
  traps: [two-runners-are-paid]
origin:
  hands:
  - EU GO S8 EO E8 GZ S9 EA
  - G7 SO HZ EZ HO SA HU E9
  - H9 H8 G8 EK H7 GK S7 GU
  - GA HK E7 SZ G9 SU HA SK
  declarer: 1
  play: GZ G7 G8 GA SU GO HU H7 EA E9 EK E7 E8 EZ S7 HA HK EU SO H8 HO H9 SZ EO S8 SA GU SK GK G9 S9 HZ
