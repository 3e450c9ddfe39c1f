version: 1
id: pnb3ayu4
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: hard
rating: 1420
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - EO E7 G7 GA SK H9 GO SU
  - G8 E8 HK HU S8 GU EK EA
  - GK EZ H8 GZ HO HA SZ SO
  - SA H7 S9 S7 E9 HZ EU G9
  declarer: 0
  play: EO HK H8 HZ GO HU HA H7 H9 GU SO EU HO E9 SU G8 GK G9 GA S8
  proof:
    good: {SK: 100}
    poor: {G7: 86, E7: 76}
    lead: {rollouts: 10, solves: 23}
