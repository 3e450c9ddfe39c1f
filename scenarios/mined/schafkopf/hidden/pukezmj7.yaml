version: 1
id: pukezmj7
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1280
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - SA HU H7 E8 SU EK S7 EO
  - HK S8 GZ HA EA EZ G8 H8
  - E7 GO E9 GK G7 HZ H9 SO
  - SK S9 G9 EU GA HO SZ GU
  declarer: 0
  play: EO HA H9 GU SU H8 HZ EU GA H7 GZ G7 SA S8 SO SZ E7
  proof:
    good: {HO: 99}
    poor: {S9: 43, G9: 36, SK: 26}
    lead: {rollouts: 52, solves: 47}
