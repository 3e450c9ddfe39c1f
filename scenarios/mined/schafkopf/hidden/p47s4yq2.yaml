version: 1
id: p47s4yq2
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1100
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - H7 SZ H9 SA G8 HK E7 EA
  - GZ G7 S9 GA E8 HZ EZ EO
  - HO HA S7 GK HU H8 EU E9
  - SK G9 S8 SU GO GU EK SO
  declarer: 2
  play: G8 GA GK G9 EO HA SU H7 HZ H8 GU HK EK
  proof:
    good: {EA: 44}
    poor: {E7: 27}
    lead: {rollouts: 10, solves: 23}
