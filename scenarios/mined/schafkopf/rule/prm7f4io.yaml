version: 1
id: prm7f4io
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1230
question:
  ask: payout
  contract: sauspiel-G
  hand: G7 GO SA S9 HZ GU S7 EO
  partner: EU H9 HK H7 EK E7 GA G9
  points: 69
  tricks: 5
  kontras: 0
  traps: [two-runners-are-paid]
origin:
  hands:
  - G7 GO SA S9 HZ GU S7 EO
  - GZ HU HO EA E9 SO HA S8
  - EU H9 HK H7 EK E7 GA G9
  - E8 EZ GK SK SU H8 G8 SZ
  declarer: 0
  play: EO HU HK H8 GO HA H7 SU GU SO H9 EZ GZ GA G8 G7 EU E8 HZ HO EA E7 SZ S7 E9 EK GK SA G9 SK S9 S8
