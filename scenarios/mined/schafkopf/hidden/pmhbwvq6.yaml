version: 1
id: pmhbwvq6
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: medium
rating: 1210
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: wenz
  hands:
  - SO SZ S7 G8 HU G9 EO GZ
  - H7 EK EZ SK S9 E7 G7 S8
  - HZ HO EA GU GA H8 EU HK
  - H9 E8 SA GK GO E9 HA SU
  declarer: 2
  play: G8 G7 GA GO EU SU HU H7 EA E8 EO E7 H8
  proof:
    good: {H9: 74}
    poor: {HA: 25}
    lead: {rollouts: 49, solves: 44}
