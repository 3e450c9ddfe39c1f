version: 1
id: pouq26rk
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: medium
rating: 1050
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - E8 G8 SK EU S7 H7 S8 H9
  - EA GZ SZ HZ GO E9 HO GU
  - HK EO H8 SA HU G9 G7 GK
  - SU SO EK E7 GA S9 EZ HA
  declarer: 1
  play: G8 GZ G7 GA SO H7 HZ EO SA S9 S7 SZ G9 EZ E8 GU GO H8 HA H9 EA HK E7
  proof:
    good: {SK: 100}
    poor: {EU: 75, S8: 55}
    lead: {rollouts: 24, solves: 19}
