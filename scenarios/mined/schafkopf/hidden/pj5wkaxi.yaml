version: 1
id: pj5wkaxi
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: easy
rating: 840
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - GO EU HA G8 HZ G9 H7 G7
  - E9 HO S9 HU EK SO S7 EO
  - EA H8 EZ E7 SU SZ HK GU
  - S8 SK E8 GK GZ GA H9 SA
  declarer: 0
  play: EU SO HK H9 E9 E7 E8 HA H7 HU H8 S8 EK EZ GZ HZ G7 HO SZ GA S7 SU
  proof:
    good: {SA: 95}
    poor: {SK: 1}
    lead: {rollouts: 18, solves: 20}
