version: 1
id: pqptuy74
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1250
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - H9 E9 HZ HA EU G7 SO G9
  - S8 E7 S7 E8 H7 HO GK EA
  - SZ SA HK S9 G8 SU GU GZ
  - EZ GO H8 EO SK HU GA EK
  declarer: 0
  play: EU H7 HK H8 H9 HO SU HU S7 SZ SK HA SO S8 GU GO EO HZ E7 S9 GA G7 GK
  proof:
    good: {GZ: 56}
    poor: {G8: 31}
    lead: {rollouts: 25, solves: 25}
