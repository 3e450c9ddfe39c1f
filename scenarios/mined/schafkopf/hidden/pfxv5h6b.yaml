version: 1
id: pfxv5h6b
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: medium
rating: 1240
question:
  ask: hidden-card
  contract: wenz
  hands:
  - EK G9 GZ S9 EZ S8 GK HO
  - GA SZ E9 EU HU H7 SA HA
  - H8 E7 EO GU SU SK GO H9
  - SO HZ G8 HK G7 S7 EA E8
  declarer: 1
  play: G9 GA GO G7 EU SU G8 S8 HA H8 HK HO SA SK S7 S9
  proof:
    good: {SZ: 65}
    poor: {E9: 29, H7: 22, HU: 3}
    lead: {rollouts: 31, solves: 60}
