version: 1
id: pbkncwp7
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: hard
rating: 1540
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - EK SU HO HZ SZ H7 E8 GU
  - E7 HU G9 GK EU E9 G8 SK
  - GO HK GZ S8 S9 GA SO HA
  - H8 G7 EA EO EZ S7 SA H9
  declarer: 0
  play: SU HU HA EO H9 H7 EU HK SK S8 SA SZ H8 GU E7 SO
  proof:
    good: {GO: 40}
    poor: {GA: 6, GZ: 8, S9: 5}
    lead: {rollouts: 31, solves: 28}
