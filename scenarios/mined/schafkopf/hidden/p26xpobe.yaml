version: 1
id: p26xpobe
game: schafkopf
kind: hidden
themes: [going-high]
difficulty: medium
rating: 1040
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - EA G9 HK EU E9 HO SK S9
  - HA HZ H8 SZ EZ EK SO S8
  - GU GZ SU GO H9 S7 G7 HU
  - H7 E7 E8 SA GK GA G8 EO
  declarer: 2
  play: S9 S8 S7 SA EO HK H8 H9 H7 EU HZ GO SU E7 HO HA EA EK HU E8 G7
  proof:
    good: {GA: 99}
    poor: {GK: 75, G8: 50}
    lead: {rollouts: 13, solves: 22}
