version: 1
id: pjy6jurf
game: schafkopf
kind: hidden
themes: [seeking]
difficulty: medium
rating: 1080
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - EZ EA G7 E8 HO S8 GO GA
  - H7 E9 S7 SU H8 EU HZ H9
  - SA HK S9 EK GU E7 G9 GK
  - HU SK G8 SO GZ HA SZ EO
  declarer: 1
  play: GO H7 HK HU HO H8 GU EO G8 GA HZ G9 EU E7 SO G7 SK S8 S7 SA
  proof:
    good: {EK: 10}
    poor: {S9: 0, GK: 0}
    lead: {rollouts: 6, solves: 6}
