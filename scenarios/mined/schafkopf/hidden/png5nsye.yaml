version: 1
id: png5nsye
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: hard
rating: 1450
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - EU G7 HA S7 H7 E8 EA HU
  - EZ EO GA GZ SK G8 S9 SZ
  - SU E7 G9 EK HO H8 GO GK
  - SO HK SA E9 H9 S8 HZ GU
  declarer: 2
  play: EU EO H8 HZ EZ E7 E9 EA HU G8 SU GU SA S7 S9 G9
  proof:
    good: {H9: 42, HK: 41}
    poor: {S8: 4, SO: 4}
    lead: {rollouts: 36, solves: 38}
