version: 1
id: pkyrtael
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1120
question:
  ask: payout
  contract: sauspiel-G
  hand: EA H8 SO S9 HZ GU G7 HO
  partner: EU HA SA GA H9 HK H7 G9
  points: 108
  tricks: 7
  kontras: 0
  traps: [two-runners-are-paid]
origin:
  hands:
  - EU HA SA GA H9 HK H7 G9
  - EA H8 SO S9 HZ GU G7 HO
  - S8 E7 EZ SK GK GO EK SU
  - EO SZ E8 S7 E9 GZ HU G8
  declarer: 1
  play: EU H8 SU HU HK GU GO EO G8 GA G7 GK H9 SO S8 E8 EA E7 E9 SA HO SK S7 HA S9 EK SZ H7 G9 HZ EZ GZ
