version: 1
id: p7o2uvsk
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1490
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - H7 S8 E7 EO SK S7 G8 SZ
  - S9 GK SU EK GU EA GA EZ
  - HO HK HA GZ H9 EU HZ E9
  - G9 SO GO E8 G7 H8 SA HU
  declarer: 2
  play: G8 GA GZ G7 GU H9 SO H7 SA S7 S9 HA EU H8 EO SU S8 GK HZ
  proof:
    good: {E8: 74}
    poor: {HU: 12, G9: 10, GO: 8}
    lead: {rollouts: 61, solves: 20}
