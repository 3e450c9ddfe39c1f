version: 1
id: p5xlxogc
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1120
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - E9 SU E7 HO EO GA H8 SO
  - GZ S9 HZ G9 EZ HA SZ HK
  - SK S8 G8 GU HU H9 E8 GK
  - H7 GO EU SA EK EA G7 S7
  declarer: 0
  play: EO EZ E8 EK HO GZ HU GO SA E7 S9 S8 SO G9 GU
  proof:
    good: {EA: 20}
    poor: {EU: 4}
    lead: {rollouts: 18, solves: 27}
