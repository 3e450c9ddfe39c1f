version: 1
id: pblvkcig
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: medium
rating: 1030
question:
  ask: hidden-card
  contract: wenz
  hands:
  - HZ S7 EK GZ H9 GK G8 E9
  - H7 E7 SZ E8 G7 G9 EZ SO
  - HO S9 GO HU SU GA HK S8
  - EO EU SK H8 EA SA GU HA
  declarer: 3
  play: S7 SZ S8 SA EU E9 H7 SU GU G8 G7 HU EA EK E7 S9 HA H9 G9 HO
  proof:
    good: {SK: 100}
    poor: {EO: 30, H8: 19}
    lead: {rollouts: 73, solves: 85}
