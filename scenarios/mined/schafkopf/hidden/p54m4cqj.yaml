version: 1
id: p54m4cqj
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1310
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - EA GZ HA GA E7 E9 HZ HO
  - SA H8 SU EK EU G7 S8 S9
  - S7 G9 EO G8 SO H7 H9 SK
  - GO GK EZ HU HK GU E8 SZ
  declarer: 2
  play: GA G7 G8 GK EA EK H7 E8 EO HK HZ SU H9 HU HA EU H8 SO
  proof:
    good: {GU: 20}
    poor: {GO: 0}
    lead: {rollouts: 19, solves: 19}
