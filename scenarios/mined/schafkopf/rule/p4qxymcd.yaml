version: 1
id: p4qxymcd
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1120
question:
  ask: payout
  contract: sauspiel-S
  hand: SU SO EA HO E9 E8 H9 S9
  partner: HK H8 GK SA E7 HZ SK S7
  points: 27
  tricks: 2
  kontras: 0
  traps: [two-runners-are-paid]
origin:
  hands:
  - EK G8 H7 S8 G7 EO HA GA
  - GZ HU GU EU G9 GO EZ SZ
  - HK H8 GK SA E7 HZ SK S7
  - SU SO EA HO E9 E8 H9 S9
  declarer: 3
  play: S8 SZ SA S9 HK H9 HA HU G9 GK SU G7 SO H7 GO H8 GU HZ HO EO GA GZ E7 E8 G8 EZ SK E9 EK EU S7 EA
