version: 1
id: pbrrfvis
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1300
question:
  ask: price
  contract: sauspiel-S
  hand: GU HK SO HZ EU SZ E8 H8
  partner: EA E9 SA S9 H9 GA E7 G9
  points: 56
  tricks: 3
  kontras: 0
  traps: [no-runners-without]
origin:
  hands:
  - GU HK SO HZ EU SZ E8 H8
  - EA E9 SA S9 H9 GA E7 G9
  - EK G8 S7 HA HU EO H7 G7
  - SU HO GK EZ SK GO S8 GZ
  declarer: 0
  play: GU H9 H7 HO S8 SZ SA S7 GA G7 GK HZ EU S9 HA GO SK E8 G9 EK GZ H8 E7 G8 HK E9 HU SU EO EZ SO EA
