version: 1
id: pecflwhm
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: hard
rating: 1470
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - EK G7 H8 H7 SO SU SZ EO
  - S7 S9 H9 GU HZ HA SA GK
  - GZ E7 EU EA G9 E8 S8 G8
  - SK GA HO EZ HU HK E9 GO
  declarer: 0
  play: EO HA EU HK SU H9 GZ HU SK SZ SA S8 GU G8 HO H7 GA G7 GK G9
  proof:
    good: {GO: 31}
    poor: {EZ: 14, E9: 14}
    lead: {rollouts: 4, solves: 5}
