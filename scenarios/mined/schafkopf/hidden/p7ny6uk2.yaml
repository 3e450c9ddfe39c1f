version: 1
id: p7ny6uk2
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: medium
rating: 1230
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - E9 EO HK HO E7 SK HA HU
  - S7 G7 GO EU S8 GZ H9 SA
  - SZ G8 GA GK H8 EA EK E8
  - SU G9 GU HZ H7 EZ S9 SO
  declarer: 0
  play: EO H9 H8 H7 HU GO SZ HZ EU E8 SO HO HK S7 EK SU
  proof:
    good: {GU: 46}
    poor: {G9: 10, EZ: 5, S9: 1}
    lead: {rollouts: 23, solves: 42}
