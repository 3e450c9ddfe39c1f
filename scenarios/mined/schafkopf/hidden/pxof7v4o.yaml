version: 1
id: pxof7v4o
game: schafkopf
kind: hidden
themes: [making-a-void]
difficulty: medium
rating: 1240
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: wenz
  hands:
  - G8 G7 SZ SO H8 EA GA H7
  - GK GZ EU S7 GO E7 S9 G9
  - E8 SA S8 H9 SU EO SK HO
  - HZ HA HU E9 GU EK EZ HK
  declarer: 3
  play: EA E7 EO E9 GA GZ SA HU HA H7 EU HO G9
  proof:
    good: {E8: 70, H9: 68}
    poor: {SK: 36, S8: 31, SU: 11}
    lead: {rollouts: 32, solves: 24}
