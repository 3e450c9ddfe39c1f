version: 1
id: pai2hxqw
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: hard
rating: 1520
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - H9 HK SK SZ GO HA E7 GU
  - EA GA S8 GK H7 HZ E8 SO
  - G8 G7 E9 SA HU EO EK EU
  - HO S7 GZ EZ G9 SU S9 H8
  declarer: 0
  play: GU H7 EU H8 E9 EZ E7 EA SO EO SU H9 SA S7 SK S8 EK
  proof:
    good: {HO: 20}
    poor: {S9: 8, G9: 6, GZ: 3}
    lead: {rollouts: 7, solves: 10}
