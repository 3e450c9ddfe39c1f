version: 1
id: p4olbugj
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1070
question:
  ask: payout
  contract: wenz
  hand: GU G9 S9 HU SA G7 EU GO
  points: 73
  tricks: 5
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - HA SO E9 S8 EA G8 HO E8
  - H9 EK GZ SZ GA H7 H8 EO
  - E7 GK SK EZ SU S7 HZ HK
  - GU G9 S9 HU SA G7 EU GO
  declarer: 3
  play: HA H7 HZ HU EU G8 H8 SU SA S8 SZ S7 G7 E8 GA GK GZ SK G9 EA H9 HK S9 HO EZ GU E9 EO GO SO EK E7
