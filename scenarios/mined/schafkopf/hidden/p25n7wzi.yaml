version: 1
id: p25n7wzi
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1090
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - G9 HK H9 S7 E9 H7 E8 G7
  - SU GZ GA SA EA H8 EK G8
  - EO HO SK GU HA SZ GK EZ
  - S9 SO GO HZ HU E7 EU S8
  declarer: 2
  kontras: [3]
  play: E8 EA EZ E7 SU EO HU H7 GU EU H9 H8 GO HK G8
  proof:
    good: {HA: 17}
    poor: {HO: 3}
    lead: {rollouts: 12, solves: 23}
