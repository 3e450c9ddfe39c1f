version: 1
id: pj422qw4
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1190
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GA SO SU G8 E8 HU HO S9
  - SA SZ E7 H7 EU GZ EA S7
  - H8 E9 EO GU H9 G9 S8 GK
  - HK HZ EK G7 GO SK HA EZ
  declarer: 0
  play: SU H7 GU HA E9 EK E8 EA EU H8 GO HU EZ SO E7 EO S8 SK S9 SA S7
  proof:
    good: {H9: 50}
    poor: {G9: 27, GK: 18}
    lead: {rollouts: 23, solves: 19}
