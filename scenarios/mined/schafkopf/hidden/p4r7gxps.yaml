version: 1
id: p4r7gxps
game: schafkopf
kind: hidden
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1570
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - GU S7 H8 SK EK E9 SO EZ
  - G9 HO HK S9 SZ HA G8 HU
  - H7 EA GK EU E7 GA G7 SA
  - HZ GZ GO S8 SU H9 EO E8
  declarer: 3
  play: E9 HA E7 E8 G8 GA GZ H8 S7 S9 SA S8 EU H9 SO HK
  proof:
    good: {EZ: 61}
    poor: {SK: 41, EK: 37, GU: 25}
    lead: {rollouts: 19, solves: 30}
