version: 1
id: pms35qey
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1350
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GZ HA SU E8 SZ GK EA H8
  - HZ EZ HK EO H9 GA SO E7
  - SA G7 SK G8 H7 GO S7 EU
  - S9 GU HU EK G9 E9 HO S8
  declarer: 1
  play: SU EO H7 HU H9 EU GU H8 SA S8 SZ HZ HK GO HO HA S7 S9 GZ
  proof:
    good: {SO: 100}
    poor: {EZ: 100, E7: 100, GA: 100}
    lead: {rollouts: 12, solves: 14}
