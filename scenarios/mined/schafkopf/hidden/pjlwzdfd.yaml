version: 1
id: pjlwzdfd
game: schafkopf
kind: hidden
themes: [keeping-trumps]
difficulty: hard
rating: 1420
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - E9 HZ H8 GZ GA E7 SU H9
  - S7 SZ G8 HO E8 SO HK HA
  - GK GU EZ SK EA G9 SA S9
  - H7 GO EU EO EK HU S8 G7
  declarer: 3
  play: E7 E8 EA EK GU H7 HZ SO G8 GK G7 GA GZ S7 G9 HU EO H8 HK SA
  proof:
    good: {S8: 88}
    poor: {EU: 64, GO: 61}
    lead: {rollouts: 24, solves: 20}
