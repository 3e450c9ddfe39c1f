version: 1
id: pdjh5tfv
game: schafkopf
kind: hidden
themes: [going-high]
difficulty: hard
rating: 1560
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - EU SK GZ S7 E8 E9 SO S8
  - E7 HO EZ G7 SA G9 HU HA
  - GO HZ GU EA SU GA S9 H9
  - G8 EK SZ EO GK H7 HK H8
  declarer: 2
  play: S7 SA S9 SZ HO H9 H7 EU HU SU HK SO S8 EZ
  proof:
    good: {GU: 99, GO: 99}
    poor: {HZ: 96, GA: 74, EA: 73}
    lead: {rollouts: 21, solves: 18}
