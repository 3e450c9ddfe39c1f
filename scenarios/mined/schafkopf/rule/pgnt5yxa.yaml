version: 1
id: pgnt5yxa
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1430
question:
  ask: payout
  contract: sauspiel-S
  hand: EO EU H7 SK EK EA GO HO
  partner: E7 SA SU HK G7 E9 HU SZ
  points: 120
  tricks: 8
  kontras: 0
  traps: [schwarz-replaces-schneider]
origin:
  hands:
  - EO EU H7 SK EK EA GO HO
  - S8 S9 SO EZ GA GZ H9 S7
  - E7 SA SU HK G7 E9 HU SZ
  - HA G8 GU HZ GK G9 E8 H8
  declarer: 0
  play: EO H9 HK H8 GO SO SU GU HO S7 HU HZ EU S8 SZ HA EA EZ E7 E8 EK S9 E9 G8 SK GZ SA G9 G7 GK H7 GA
