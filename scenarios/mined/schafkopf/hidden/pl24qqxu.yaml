version: 1
id: pl24qqxu
game: schafkopf
kind: hidden
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1090
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: solo-G
  hands:
  - GO HU G7 EA EO E7 HA G8
  - HO S7 H9 SK S8 GK EK GZ
  - EZ SU G9 SA HK E8 HZ E9
  - GA SZ H7 S9 H8 EU SO GU
  declarer: 0
  play: EO GK G9 GU GO GZ SU EU G7 HO HZ GA H9 HK H7 HA EA EK E8 SO
  proof:
    good: {H8: 67}
    poor: {SZ: 23, S9: 3}
    lead: {rollouts: 44, solves: 27}
