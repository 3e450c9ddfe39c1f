version: 1
id: pwnrrn7y
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1320
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: solo-G
  hands:
  - HZ H8 E7 SZ GO SO GZ SU
  - EA EK G8 H9 HU S8 SK GU
  - GK H7 EO G7 HA HO G9 GA
  - E8 EU SA EZ S9 E9 HK S7
  declarer: 2
  play: E7 EA GA E8 EO EU SU G8 G7 EZ GZ HU EK G9 E9 SO H8 H9
  proof:
    good: {H7: 47}
    poor: {HA: 20}
    lead: {rollouts: 27, solves: 28}
