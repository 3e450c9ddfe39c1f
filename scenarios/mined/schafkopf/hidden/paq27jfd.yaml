version: 1
id: paq27jfd
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: hard
rating: 1550
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GU H7 HK EO EK H9 G7 GK
  - H8 HA S9 SU S7 EA E8 G9
  - SK GZ HO EZ GA E7 G8 SO
  - S8 SA GO SZ HZ HU E9 EU
  declarer: 0
  play: EO HA SO HU H7 H8 HO HZ E7 E9 EK EA SU G8 EU H9
  proof:
    good: {GO: 54}
    poor: {SZ: 30, SA: 29, S8: 20}
    lead: {rollouts: 23, solves: 20}
