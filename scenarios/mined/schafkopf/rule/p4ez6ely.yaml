version: 1
id: p4ez6ely
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: hard
rating: 1480
question:
  ask: payout
  contract: sauspiel-G
  hand: EU GU H9 H8 GK H7 EZ E8
  partner: S8 SA SZ SK SO HK S9 GA
  points: 48
  tricks: 3
  kontras: 0
  traps: [no-runners-without]
origin:
  hands:
  - EU GU H9 H8 GK H7 EZ E8
  - HA EA E7 G8 HZ SU EO GZ
  - G7 GO EK E9 G9 S7 HO HU
  - S8 SA SZ SK SO HK S9 GA
  declarer: 0
  play: GU HZ HO HK G7 GA GK G8 SO H7 EO HU EA E9 S8 E8 GZ G9 SA H8 H9 HA GO S9 S7 SZ EU E7 EZ SU EK SK
