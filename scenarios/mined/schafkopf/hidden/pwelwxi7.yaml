version: 1
id: pwelwxi7
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1020
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - SA H8 EO EU SZ SU EA SO
  - G7 E8 E9 E7 G9 EZ G8 EK
  - HZ HK S8 GK GO HA HO H9
  - GZ S7 HU GA SK H7 GU S9
  declarer: 2
  kontras: [0]
  play: EA E7 HA GZ GO H7 H8 G7 H9 HU EU EZ SA EK S8 S7 EO G8
  proof:
    good: {HK: 99}
    poor: {HZ: 35, HO: 14}
    lead: {rollouts: 39, solves: 4}
