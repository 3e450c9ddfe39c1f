version: 1
id: pvsaqenz
game: schafkopf
kind: hidden
themes: [going-high]
difficulty: hard
rating: 1480
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - HK EK GZ H9 GU HZ SZ HA
  - HU G7 GK EU E7 H7 GA H8
  - SK EA HO E8 SU EO GO G8
  - E9 S8 SO SA S9 G9 S7 EZ
  declarer: 2
  play: SZ H7 SK SA GA G8 G9 GZ G7 E8 E9 EK GK EA SO H9 EZ
  proof:
    good: {GU: 97}
    poor: {HA: 89, HZ: 89, HK: 89}
    lead: {rollouts: 23, solves: 23}
