version: 1
id: plgmwwni
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 950
question:
  ask: price
  contract: solo-G
  hand: GU H8 GK HO G7 SO EU EO
  points: 105
  tricks: 7
  kontras: 0
  traps: [runners-skip-gaps]
origin:
  hands:
  - HA HZ H7 GO E9 SA SK S9
  - GZ SU HK HU SZ G8 EA EK
  - GU H8 GK HO G7 SO EU EO
  - S8 G9 S7 GA E8 H9 EZ E7
  declarer: 2
  play: HA HK H8 H9 SA SZ GK S7 EO G9 GO G8 HO GA E9 SU SO S8 S9 HU EU E7 H7 GZ GU E8 SK EK G7 EZ HZ EA
