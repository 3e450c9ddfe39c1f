version: 1
id: pkrc3wnu
game: schafkopf
kind: hidden
themes: [going-high]
difficulty: medium
rating: 1250
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - EZ S8 GO EO E8 GA E7 SA
  - S7 SK HK HA GK GU HU EU
  - S9 EA SO SZ EK SU G7 H8
  - HO G8 E9 H9 GZ HZ G9 H7
  declarer: 0
  play: EO HU SU E9 GO GU EK HO E7 EU EA GZ HA H8 H7
  proof:
    good: {EZ: 93, S8: 88}
    poor: {E8: 65, GA: 15, SA: 2}
    lead: {rollouts: 23, solves: 42}
