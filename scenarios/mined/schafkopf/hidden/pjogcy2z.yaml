version: 1
id: pjogcy2z
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: hard
rating: 1420
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - H9 GK EA G7 SU H7 E9 S7
  - HA S8 HO SZ E8 H8 GA GU
  - E7 HZ HK EU SA S9 EK GZ
  - G8 EZ SO HU EO G9 SK GO
  declarer: 3
  play: SU H8 HK HU EO H7 GU EU GO H9 HA HZ SK S7 SZ SA E7 EZ EA E8
  proof:
    good: {E9: 98}
    poor: {GK: 78, G7: 78}
    lead: {rollouts: 20, solves: 29}
