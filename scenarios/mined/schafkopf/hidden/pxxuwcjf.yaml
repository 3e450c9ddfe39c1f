version: 1
id: pxxuwcjf
game: schafkopf
kind: hidden
themes: [making-a-void]
difficulty: medium
rating: 1150
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: solo-G
  hands:
  - G8 HO HZ GZ HA SU G9 EO
  - GO EZ S7 E8 G7 GA SZ SK
  - H8 EK E7 HK E9 H9 EA SA
  - HU SO GK EU S8 S9 H7 GU
  declarer: 0
  play: EO G7 H8 GK SU GA EA HU S8 GZ S7 SA G8 GO HK SO EZ E7
  proof:
    good: {H7: 99}
    poor: {S9: 56, EU: 33, GU: 33}
    lead: {rollouts: 43, solves: 31}
