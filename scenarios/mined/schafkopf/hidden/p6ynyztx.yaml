version: 1
id: p6ynyztx
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1170
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - GA HU G9 EU EO SZ EA H8
  - S7 S8 SO SA GU GK S9 GZ
  - E9 EZ H7 EK SK SU E8 G8
  - HK HZ H9 E7 HA GO G7 HO
  declarer: 0
  kontras: [3]
  play: EO GU H7 H9 HU SO SU HZ S7 SK HA SZ GO H8 S8 EZ HO EU S9 EK E7 EA
  proof:
    good: {SA: 42}
    poor: {GZ: 1, GK: 1}
    lead: {rollouts: 10, solves: 10}
