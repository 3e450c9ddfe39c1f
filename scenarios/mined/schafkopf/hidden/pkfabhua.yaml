version: 1
id: pkfabhua
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1330
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: wenz
  hands:
  - H7 EK E7 GK HA GU SA E9
  - EO GO EZ G9 S9 S7 HO SZ
  - SO E8 G7 G8 GZ SK S8 EA
  - HZ EU HK GA SU H8 HU H9
  declarer: 3
  play: SA SZ S8 SU EU GU S7 E8 GA GK G9 G7 H8
  proof:
    good: {H7: 58}
    poor: {HA: 8}
    lead: {rollouts: 49, solves: 54}
