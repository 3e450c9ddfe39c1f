version: 1
id: pbansfwj
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: hard
rating: 1460
question:
  ask: price
  contract: sauspiel-G
  hand: EU SK SO EO E8 HO H9 GZ
  partner: S7 HZ S8 GO E9 GA G7 EZ
  points: 59
  tricks: 5
  kontras: 0
  traps: [losers-runners-lapse]
origin:
  hands:
  - SU E7 EA SZ S9 HA H7 HK
  - S7 HZ S8 GO E9 GA G7 EZ
  - EU SK SO EO E8 HO H9 GZ
  - G8 HU GK EK G9 H8 GU SA
  declarer: 2
  play: EA EZ E8 EK E7 E9 SK H8 G8 HA GA GZ S9 S7 H9 SA EO HU H7 HZ HO GU SU GO G7 EU G9 SZ SO GK HK S8
