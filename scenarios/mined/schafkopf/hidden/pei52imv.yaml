version: 1
id: pei52imv
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: hard
rating: 1560
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - HO E8 S8 EO GK SU S7 H7
  - HZ EK GZ EU HU S9 SZ H9
  - GU G7 E7 H8 G8 EZ SK G9
  - E9 GO HA EA GA SA HK SO
  declarer: 0
  play: EO H9 H8 HA SU HZ GU SO GO H7 HU G7 HK HO EU G8
  proof:
    good: {GK: 94}
    poor: {S8: 58, S7: 58, E8: 57}
    lead: {rollouts: 23, solves: 30}
