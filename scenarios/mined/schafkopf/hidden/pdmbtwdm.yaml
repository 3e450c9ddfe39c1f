version: 1
id: pdmbtwdm
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1430
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - SO SK HK GZ GK SU GU EU
  - HA HU G8 HZ E9 EO GA S9
  - E7 EK SA S8 EA E8 SZ H8
  - G7 H9 HO EZ S7 H7 G9 GO
  declarer: 0
  play: SU HZ H8 HO S7 SK S9 SA EA EZ GZ E9 E7 G7
  proof:
    good: {GK: 91}
    poor: {SO: 53, EU: 51, GU: 51, HK: 41}
    lead: {rollouts: 16, solves: 22}
