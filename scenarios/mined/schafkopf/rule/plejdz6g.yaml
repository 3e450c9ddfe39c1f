version: 1
id: plejdz6g
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1020
question:
  ask: payout
  contract: sauspiel-S
  hand: SZ HO EO G7 EU GU HA E9
  partner: H8 HK HU SO E8 EA SA GK
  points: 95
  tricks: 7
  kontras: 0
  traps: [runners-skip-gaps]
origin:
  hands:
  - G8 H7 SK EK GZ HZ H9 SU
  - S7 S9 G9 EZ GA S8 E7 GO
  - SZ HO EO G7 EU GU HA E9
  - H8 HK HU SO E8 EA SA GK
  declarer: 2
  play: SK S7 SZ SA SO H7 GO EO HO HK H9 S8 EU H8 SU S9 GU HU HZ G9 E9 EA EK E7 E8 G8 EZ HA G7 GK GZ GA
