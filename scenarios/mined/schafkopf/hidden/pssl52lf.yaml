version: 1
id: pssl52lf
game: schafkopf
kind: hidden
themes: [going-high]
difficulty: medium
rating: 1290
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - G7 H9 EO EU S8 G9 GK HO
  - SZ GA G8 GZ EA E9 EK SK
  - E8 H7 GU SO S7 HZ EZ HU
  - HK H8 E7 SU S9 SA HA GO
  declarer: 0
  play: EO G8 H7 HA EU SZ SO GO SU HO E9 HU G7 GA EZ
  proof:
    good: {HK: 100}
    poor: {H8: 71, E7: 59, S9: 33}
    lead: {rollouts: 9, solves: 8}
