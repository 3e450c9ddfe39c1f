version: 1
id: pbtqoxcw
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: medium
rating: 1390
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - H9 EK GU EO HO S8 GK EA
  - HK HU E8 SK HZ SZ G8 SA
  - GZ SO S7 H7 E9 EU EZ S9
  - G7 H8 E7 SU GA GO G9 HA
  declarer: 0
  play: EO HU H7 HA GU HK EU GO SU HO HZ SO H9 G8 S7 H8 EA E8 E9 E7
  proof:
    good: {GK: 100}
    poor: {S8: 59, EK: 56}
    lead: {rollouts: 19, solves: 29}
