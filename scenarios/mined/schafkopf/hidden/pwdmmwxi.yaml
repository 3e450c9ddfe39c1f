version: 1
id: pwdmmwxi
game: schafkopf
kind: hidden
themes: [holding-back]
difficulty: hard
rating: 1480
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - EO HZ GA S8 HO EZ GZ GO
  - E9 HU SK S7 G8 SU H8 SO
  - EU H9 G9 SZ HA GU E8 S9
  - SA E7 EA H7 G7 EK GK HK
  declarer: 0
  play: EO H8 H9 HK GO SU GU H7 HO HU EU SA GA G8 G9 GK GZ SO
  proof:
    good: {E8: 39}
    poor: {S9: 8, SZ: 4, HA: 0}
    lead: {rollouts: 24, solves: 23}
