version: 1
id: pjjkqqr5
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1370
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GU H8 E9 GO GZ GA HK H9
  - E7 HU HA H7 GK S9 SO HZ
  - SZ G7 S8 HO EA SU SA EU
  - S7 G8 EK G9 SK E8 EO EZ
  declarer: 0
  play: GU H7 SU EO E8 E9 E7 EA HO S7 HK HU EU G8 H8 SO S9 SA SK GA S8 G9 H9
  proof:
    good: {GK: 0}
    poor: {HA: 0, HZ: 0}
    lead: {rollouts: 12, solves: 15}
