version: 1
id: papx6wva
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1070
question:
  ask: payout
  contract: solo-H
  hand: GU GO HA H8 H9 SO SZ HO
  points: 74
  tricks: 6
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - HK G9 HU GK E8 GA GZ G8
  - GU GO HA H8 H9 SO SZ HO
  - E7 S9 SA E9 EO HZ EK H7
  - SK EU G7 S7 SU EA S8 EZ
  declarer: 1
  play: GA HA EO G7 SA S7 E8 SZ S9 S8 G8 H8 GO H7 SU HU HO HZ EU HK SO E7 SK G9 GU E9 EZ GK H9 EK EA GZ
