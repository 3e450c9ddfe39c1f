version: 1
id: pjgm4xgt
game: schafkopf
kind: hidden
themes: [drawing-trumps]
difficulty: hard
rating: 1460
question:
  ask: hidden-card
  contract: wenz
  hands:
  - GZ HK S7 E8 GK EO H7 E9
  - SK SO HO SZ G7 G8 E7 HU
  - EK SA GA S8 GO G9 H8 GU
  - HA EA EU S9 H9 SU EZ HZ
  declarer: 3
  play: S7 SZ SA S9 GA SU GK G7 EA E8 E7 EK HA H7 HO H8
  proof:
    good: {EU: 88}
    poor: {EZ: 55, HZ: 47, H9: 26}
    lead: {rollouts: 16, solves: 52}
