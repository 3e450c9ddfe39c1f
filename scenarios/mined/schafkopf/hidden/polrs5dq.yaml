version: 1
id: polrs5dq
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: easy
rating: 840
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - S7 EA H8 GO SU SZ E9 SK
  - HK G9 G8 SA EU S8 HU HO
  - GU E7 S9 G7 EO E8 SO H9
  - GZ H7 GA GK HA HZ EZ EK
  declarer: 1
  play: EA HK E7 EZ HU H9 H7 H8 EU SO HZ GO E9 HO E8 EK SA S9 GZ S7 S8 G7
  proof:
    good: {HA: 100}
    poor: {GK: 2}
    lead: {rollouts: 78, solves: 82}
