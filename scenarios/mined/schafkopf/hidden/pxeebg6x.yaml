version: 1
id: pxeebg6x
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1400
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GA HO EZ H8 EU G7 GZ HA
  - EK GK SZ S8 H7 EA SO E7
  - S9 GO G9 GU HK HU G8 SK
  - EO S7 HZ E8 SU E9 SA H9
  declarer: 3
  play: EZ EA HK E8 G8 HZ G7 GK EO H8 H7 HU H9 HA SO GO G9
  proof:
    good: {SU: 54}
    poor: {S7: 23, E9: 22, SA: 14}
    lead: {rollouts: 16, solves: 10}
