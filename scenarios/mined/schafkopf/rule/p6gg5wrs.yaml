version: 1
id: p6gg5wrs
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1170
question:
  ask: payout
  contract: sauspiel-E
  hand: GO HA S7 H9 GK EO SZ EK
  partner: HO HZ G8 S8 EA SA HK H7
  points: 95
  tricks: 7
  kontras: 0
  traps: [only-the-declarer-runs]
origin:
  hands:
  - GO HA S7 H9 GK EO SZ EK
  - HU G9 E8 S9 GU SU G7 GZ
  - HO HZ G8 S8 EA SA HK H7
  - GA E9 SK E7 EZ EU H8 SO
  declarer: 0
  play: EO SU HZ H8 GO HU HK EU H9 GU HO SO H7 E7 HA E8 EK S9 EA E9 SA SK SZ G7 S8 EZ S7 G9 G8 GA GK GZ
