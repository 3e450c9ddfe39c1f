version: 1
id: pezhqvrb
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1020
question:
  ask: payout
  contract: sauspiel-S
  hand: EO SZ GA H7 H8 HA EA GU
  partner: EU HO H9 G7 SA E7 E8 SU
  points: 115
  tricks: 7
  kontras: 0
  traps: [runners-skip-gaps]
origin:
  hands:
  - EO SZ GA H7 H8 HA EA GU
  - S7 G8 GZ HU EK SK G9 SO
  - HK EZ GK S8 GO HZ E9 S9
  - EU HO H9 G7 SA E7 E8 SU
  declarer: 0
  play: EO HU HK H9 H7 SO HZ HO EU H8 S7 GO S8 SA SZ SK SU HA G8 S9 E7 EA EK E9 GA G9 GK G7 GU GZ EZ E8
