version: 1
id: pycfae6g
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1620
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - SU HU EU G7 SO E7 H9 S9
  - E9 G9 EA GZ HO EZ GA G8
  - SZ HK HA GO SK H8 GK EK
  - EO S8 SA E8 S7 GU HZ H7
  declarer: 0
  play: SU HO HA H7 GA GK HZ G7 E8 E7 EA EK E9 SK GU
  proof:
    good: {S9: 46}
    poor: {SO: 14, EU: 14, H9: 1, HU: 1}
    lead: {rollouts: 31, solves: 22}
