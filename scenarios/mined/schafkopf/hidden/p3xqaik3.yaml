version: 1
id: p3xqaik3
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: easy
rating: 910
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - S9 G7 EK HZ SA GA GU SU
  - S7 G8 H9 GK HU HO EA G9
  - EZ SZ H8 H7 EU SO SK E8
  - HA S8 E9 E7 EO HK GO GZ
  declarer: 3
  play: GU H9 H7 HA SU HU H8 HK G8 EU GZ GA E8 E9 EK EA S7 SZ S8 SA S9 G9 SK
  proof:
    good: {E7: 100}
    poor: {EO: 3, GO: 3}
    lead: {rollouts: 38, solves: 55}
