version: 1
id: puwbdbbx
game: schafkopf
kind: hidden
themes: [going-high]
difficulty: medium
rating: 1230
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - SZ SK H7 GU EO G7 GZ HO
  - HZ EZ EA G8 GK E8 SA E7
  - S8 GA GO EK HU HA SU SO
  - S7 HK H8 E9 H9 S9 G9 EU
  declarer: 0
  kontras: [2]
  play: EO HZ SU H8 GU G8 SO HK S8 S7
  proof:
    good: {SZ: 57}
    poor: {SK: 37}
    lead: {rollouts: 20, solves: 6}
