version: 1
id: pto45nfo
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: medium
rating: 1060
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: solo-H
  hands:
  - G7 SZ SU G9 EZ HO E8 S8
  - SA SK SO H7 HU HK GU EO
  - GK GA S9 GO E7 EU HZ HA
  - G8 H8 H9 GZ S7 E9 EK EA
  declarer: 1
  play: G7 HK GK G8 EO EU H8 SU HU HZ H9 HO G9 H7 GA GZ SO GO EA SZ
  proof:
    good: {E7: 77}
    poor: {S9: 13, HA: 10}
    lead: {rollouts: 63, solves: 69}
