version: 1
id: pcl365jl
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1280
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - G7 H8 SA G8 SO S7 SU G9
  - E8 HA GK EU HU HO SZ HZ
  - HK S9 GZ GA EK GO E7 EA
  - H7 GU EO SK EZ S8 H9 E9
  declarer: 1
  play: SO HU GO H7 S9 S8 SA SZ SU
  proof:
    good: {HO: 70, EU: 69}
    poor: {HZ: 51, HA: 50}
    lead: {rollouts: 10, solves: 22}
