version: 1
id: pxvogzfh
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: medium
rating: 1240
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: wenz
  hands:
  - SZ G7 HA GU EU S7 SU SO
  - HO EO GA HZ HU G9 G8 E7
  - S9 GK H9 EA EK EZ E8 S8
  - E9 H7 GZ GO H8 SA SK HK
  declarer: 0
  play: EU HU H9 E9 HA HO S8 H7 S7 GA S9
  proof:
    good: {SK: 83}
    poor: {SA: 18}
    lead: {rollouts: 67, solves: 62}
