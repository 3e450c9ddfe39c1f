version: 1
id: pmhkhfur
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1340
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - HZ H8 SA S7 G8 GO HU E8
  - SK E9 GZ S8 H7 S9 SU GK
  - SO GU HO G9 G7 H9 EA EK
  - SZ EO HK EZ GA EU E7 HA
  declarer: 2
  play: G8 GK G7 GA EO H8 H7 H9 EU GO SU GU SA S8 SO SZ EA EZ E8 E9 G9 E7
  proof:
    good: {S7: 0}
    poor: {HZ: 0, HU: 0}
    lead: {rollouts: 9, solves: 12}
