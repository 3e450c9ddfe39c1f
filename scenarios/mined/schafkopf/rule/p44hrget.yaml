version: 1
id: p44hrget
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1020
question:
  ask: payout
  contract: sauspiel-E
  hand: EK HU S7 HA EO H9 G8 EU
  partner: HZ E7 EA H7 SA S8 GU SU
  points: 76
  tricks: 5
  kontras: 0
  traps: [runners-skip-gaps]
origin:
  hands:
  - SO E9 GO G7 H8 GK EZ S9
  - HZ E7 EA H7 SA S8 GU SU
  - EK HU S7 HA EO H9 G8 EU
  - SZ SK HK E8 G9 GA GZ HO
  declarer: 2
  play: E9 EA EK E8 GU EO HK H8 HU HO GO H7 EZ E7 S7 SZ S9 SA G8 SK SU H9 GA SO G7 HZ HA G9 EU GZ GK S8
