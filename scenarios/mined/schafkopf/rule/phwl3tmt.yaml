version: 1
id: phwl3tmt
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1260
question:
  ask: runners
  contract: sauspiel-G
  hand: EA H9 HZ H8 GK HU SA HA
  partner: SU EU GU G8 H7 S9 GA G9
  traps: [no-runners-without]
origin:
  hands:
  - SU EU GU G8 H7 S9 GA G9
  - EA H9 HZ H8 GK HU SA HA
  - E8 GZ EO SO HO E7 EK HK
  - GO S7 G7 S8 SK EZ E9 SZ
  declarer: 1
  play: EU H8 SO GO G7 GA GK GZ GU H9 HO EZ E7 E9 S9 EA HU EO SZ H7 E8 S7 G8 HA SA HK SK SU G9 HZ EK S8
