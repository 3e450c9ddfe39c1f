version: 1
id: pe4apu5u
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: medium
rating: 1350
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - SO GK EU EA S8 HA HO E8
  - GA GO EO HZ SA S7 H9 EK
  - SZ HK S9 EZ SK G7 E7 H7
  - GZ G9 G8 SU E9 HU GU H8
  declarer: 0
  play: EU H9 H7 H8 SO GO HK SU EO G7 HU HA HZ S9 GU HO EA EK E7 E9
  proof:
    good: {GK: 100}
    poor: {S8: 52, E8: 46}
    lead: {rollouts: 27, solves: 33}
