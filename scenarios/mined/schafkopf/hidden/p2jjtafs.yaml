version: 1
id: p2jjtafs
game: schafkopf
kind: hidden
themes: [holding-back]
difficulty: medium
rating: 1140
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - E9 SA GZ SU G9 GO SK EK
  - HZ HK E8 S7 GU H7 SZ EU
  - HU GA S8 HA EO E7 SO S9
  - EA EZ H8 GK HO G8 H9 G7
  declarer: 1
  play: E9 E8 E7 EA HO SU H7 HU H9 GO HK HA SA S7 S8 H8 EZ EK SZ SO GA G7
  proof:
    good: {G9: 73}
    poor: {GZ: 2}
    lead: {rollouts: 71, solves: 71}
