version: 1
id: pisaixbv
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 800
question:
  ask: runners
  contract: sauspiel-S
  hand: EO EU GZ G7 G8 HO S9 HZ
  partner: SA EA E8 E7 EK SK SU HA
  traps: [runners-skip-gaps]
origin:
  hands:
  - SA EA E8 E7 EK SK SU HA
  - HU GK S7 GA HK H8 S8 GU
  - E9 SO SZ GO G9 H7 H9 EZ
  - EO EU GZ G7 G8 HO S9 HZ
  declarer: 3
  play: SU H8 H7 HZ HA HK GO EO HO EA HU H9 G7 SK GA G9 S7 SZ S9 SA E7 GK EZ EU G8 E8 S8 E9 GZ EK GU SO
