version: 1
id: pgoez5pl
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1020
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - SU SO GU GK HZ GO HA SZ
  - G8 EZ SK G9 HK E9 S9 HO
  - H9 G7 GA EK E8 HU EU SA
  - H8 S7 S8 GZ EA H7 E7 EO
  declarer: 0
  play: SU HK H9 H7 GU HO HU H8 S9 SA S7 SZ EU EO SO EZ EA HA E9 EK GK G8
  proof:
    good: {GA: 100}
    poor: {G7: 100}
    lead: {rollouts: 4, solves: 32}
