version: 1
id: ptcjlza4
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1090
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - GU GA EA G9 G8 E7 EZ H7
  - SU E8 S7 H8 E9 EU GZ HK
  - G7 HZ H9 SK GK EO GO HO
  - S8 SZ SO HU S9 SA EK HA
  declarer: 2
  play: EA E8 HZ EK EO HA H7 H8 GO HU GU SU HO SO E7 EU G7 SZ GA GZ EZ E9
  proof:
    good: {H9: 100}
    poor: {GK: 2, SK: 2}
    lead: {rollouts: 98, solves: 98}
