version: 1
id: p5c7d4t3
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: hard
rating: 1480
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - G7 EK HA S9 E7 SO H8 GA
  - HK EZ H7 GU GK E8 HO H9
  - HZ E9 S8 GO EA GZ HU G8
  - EU SZ SU SK SA G9 S7 EO
  declarer: 1
  play: SO H7 HZ EO G9 GA GK G8 H8 H9 HU SU EA SZ E7 E8 GZ
  proof:
    good: {EU: 57}
    poor: {S7: 35, SK: 34, SA: 28}
    lead: {rollouts: 21, solves: 21}
