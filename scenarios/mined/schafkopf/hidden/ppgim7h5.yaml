version: 1
id: ppgim7h5
game: schafkopf
kind: hidden
themes: [which-trump]
difficulty: medium
rating: 1200
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - G8 H9 S7 SA E9 E7 EA G7
  - GU GA HZ G9 S8 H8 SZ GO
  - H7 EZ SK E8 GK SU HU GZ
  - HA EU EO EK S9 HO HK SO
  declarer: 1
  kontras: [3]
  play: H9 H8 SU HK SK S9 SA SZ EA HZ E8 EK GU H7 EU S7
  proof:
    good: {EO: 94}
    poor: {HO: 52, SO: 52, HA: 12}
    lead: {rollouts: 42, solves: 73}
