version: 1
id: pttrqcpq
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1180
question:
  ask: payout
  contract: wenz
  hand: HA GA GZ SU GK EU HK E9
  points: 96
  tricks: 6
  kontras: 1
  traps: [soloist-is-paid-once]
origin:
  hands:
  - G7 G9 S7 EO GO SK E8 SO
  - HA GA GZ SU GK EU HK E9
  - E7 HU SZ EZ SA GU H9 HO
  - EA EK H8 H7 HZ S8 S9 G8
  declarer: 1
  kontras: [2]
  play: G7 GA HU G8 SA S8 S7 E9 SZ S9 SO SU EU GU H7 G9 HA H9 H8 E8 GZ E7 EK GO GK HO HZ EO HK EZ EA SK
