version: 1
id: pwu52ty7
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1010
question:
  ask: runners
  contract: sauspiel-S
  hand: GO H7 EA HU SZ E9 EZ HA
  partner: GZ H9 SU SA EO E8 S8 G8
  traps: [two-runners-are-paid]
origin:
  hands:
  - SK HK G9 EU EK GK GU S9
  - GO H7 EA HU SZ E9 EZ HA
  - GZ H9 SU SA EO E8 S8 G8
  - HZ E7 SO G7 H8 GA HO S7
  declarer: 1
  play: S9 SZ SA S7 EO H8 HK HA SU HZ GU GO H7 H9 SO EU HO SK HU E8 GA GK E9 G8 E7 EK EA GZ EZ S8 G7 G9
