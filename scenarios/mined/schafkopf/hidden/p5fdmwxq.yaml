version: 1
id: p5fdmwxq
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: medium
rating: 1120
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - EO SA E7 HK GZ H8 EA EZ
  - SO G8 EU SZ SK HZ G9 E9
  - S7 GO HU S9 HO E8 EK H7
  - H9 GA GK GU S8 G7 HA SU
  declarer: 2
  play: EO HZ H7 H9 HK EU HO SU GO GU H8 SO HU HA GZ E9
  proof:
    good: {EK: 100, E8: 100}
    poor: {S7: 55, S9: 54}
    lead: {rollouts: 25, solves: 32}
