version: 1
id: pmiycsfa
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1210
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - SU EU H7 G7 S7 G8 GO GA
  - GK EZ EO EA EK HZ GU SO
  - H9 HU HA SZ SA SK E9 H8
  - S9 E7 HK GZ G9 HO S8 E8
  declarer: 0
  play: SU HZ H8 HO S8 S7 GK SA HU HK H7 GU EA E9 E7 EU GA SO SK GZ EZ
  proof:
    good: {SZ: 95}
    poor: {HA: 40, H9: 0}
    lead: {rollouts: 54, solves: 86}
