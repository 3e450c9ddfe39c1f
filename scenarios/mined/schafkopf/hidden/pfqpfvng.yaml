version: 1
id: pfqpfvng
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: medium
rating: 1140
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - H8 GA EO E8 EA EK E9 GU
  - GO SU HU GK SZ H7 HA GZ
  - S7 SK G7 SA HO SO HK G8
  - EU E7 EZ S9 S8 G9 H9 HZ
  declarer: 1
  play: GA GK G7 G9 EA HA SK E7 SU HK EU H8 S8 GU SZ SA E8 GZ SO EZ HO
  proof:
    good: {HZ: 83}
    poor: {H9: 2}
    lead: {rollouts: 80, solves: 82}
