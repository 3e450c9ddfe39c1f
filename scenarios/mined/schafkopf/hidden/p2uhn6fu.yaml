version: 1
id: p2uhn6fu
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: hard
rating: 1470
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - HA HK GK S7 G7 SO GZ H7
  - SZ SK HO GU EA H8 HU S9
  - SA HZ E7 EZ G9 GO SU EK
  - GA EO S8 EU E8 E9 H9 G8
  declarer: 1
  play: S7 SZ SA S8 GO EO HA H8 GA G7 HU G9 HO HZ H9 H7 EA EK E8 HK
  proof:
    good: {SO: 71}
    poor: {GK: 22, GZ: 14}
    lead: {rollouts: 4, solves: 16}
