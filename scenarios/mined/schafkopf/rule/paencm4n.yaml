version: 1
id: paencm4n
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1050
question:
  ask: price
  contract: sauspiel-G
  hand: H9 SO H7 SK G7 HO SA H8
  partner: SU SZ E8 GZ S9 EU EK GA
  points: 104
  tricks: 6
  kontras: 0
  traps: [two-runners-are-paid]
origin:
  hands:
  - SU SZ E8 GZ S9 EU EK GA
  - HZ HU G8 HA S8 GO EA EZ
  - EO S7 E9 GU HK G9 E7 GK
  - H9 SO H7 SK G7 HO SA H8
  declarer: 3
  play: EU HU EO H7 G9 G7 GA G8 SU GO HK H8 EA E7 H9 EK HO SZ HZ GU SO GZ HA S7 SA S9 S8 E9 SK E8 EZ GK
