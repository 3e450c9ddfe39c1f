version: 1
id: pq24b2fr
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1420
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - EO SO G9 HU E7 SA HO EA
  - GZ SU GA S8 HZ EK GK H8
  - G7 S7 H9 GO G8 HA H7 SK
  - EU E9 HK EZ GU S9 E8 SZ
  declarer: 0
  play: EO SU GO E8 HO EK G7 E9 SO S8 G8 EZ E7 HZ HA GU HK
  proof:
    good: {G9: 83}
    poor: {EA: 45, HU: 6, SA: 1}
    lead: {rollouts: 28, solves: 37}
