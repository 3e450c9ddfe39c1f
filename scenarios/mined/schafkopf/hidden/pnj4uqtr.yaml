version: 1
id: pnj4uqtr
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: medium
rating: 1150
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - HK EK SA GZ S7 HU SO EO
  - SU G9 HA HZ EU S8 G7 H9
  - EZ G8 H8 GK GA GU GO E8
  - SK H7 EA E9 HO SZ E7 S9
  declarer: 0
  play: EO H9 H8 H7 HU HZ GO HO GU E7 HK EU G7 GA E9 GZ G8 S9 EK G9 S8 GK
  proof:
    good: {SK: 0}
    poor: {SZ: 0}
    lead: {rollouts: 22, solves: 21}
