version: 1
id: pho4b7lf
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1050
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GZ G7 H9 EK EA H8 S7 HK
  - GO EU G8 SO H7 HO E9 HU
  - GA E8 EZ GU SK HZ E7 GK
  - SU EO G9 HA SZ S8 S9 SA
  declarer: 1
  play: HK H7 HZ HA SA S7 HU SK GO GU EO H8 S8 GZ G8 EZ S9 G7 E9
  proof:
    good: {GA: 100}
    poor: {GK: 18, E8: 18, E7: 18}
    lead: {rollouts: 16, solves: 28}
