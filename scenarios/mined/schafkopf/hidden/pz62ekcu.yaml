version: 1
id: pz62ekcu
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1210
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - SO SU H7 GU SZ SA E8 H8
  - HO H9 S9 GK HU SK GO S8
  - E9 G8 EU EZ HZ EA HK G9
  - E7 EK EO HA GA S7 GZ G7
  declarer: 0
  play: SU H9 HK EO E7 E8 HU EA GK G8 G7 H7 GU HO EU HA S8 HZ S7 SA EZ EK
  proof:
    good: {H8: 100}
    poor: {SO: 1, SZ: 1}
    lead: {rollouts: 38, solves: 52}
