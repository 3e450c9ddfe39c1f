version: 1
id: patohhdq
game: schafkopf
kind: hidden
themes: [going-high]
difficulty: medium
rating: 1180
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - EK G8 HA SA GK HO H8 SZ
  - HU E7 EU E8 G9 EA SK S7
  - S8 SO GZ H9 EZ EO HZ GA
  - G7 GU S9 SU E9 HK H7 GO
  declarer: 2
  play: EK EA EZ E9 EU EO H7 H8 H9 HK HO HU SA S7 S8 S9 SZ SK
  proof:
    good: {SO: 38}
    poor: {HZ: 11, GZ: 4, GA: 1}
    lead: {rollouts: 19, solves: 20}
