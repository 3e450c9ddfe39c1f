version: 1
id: pdpzruqb
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: hard
rating: 1490
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - H9 GO H7 G8 SA S8 HZ EU
  - E9 SU HO GU GZ G9 HA HU
  - EA H8 SO S9 GK S7 SZ E7
  - GA EO SK G7 EZ HK EK E8
  declarer: 0
  play: EU HA SO EO HK GO SU H8 H7 HU E7 G7 HO SZ E8 H9 GU
  proof:
    good: {GK: 51}
    poor: {S9: 35, EA: 28, S7: 35}
    lead: {rollouts: 22, solves: 19}
