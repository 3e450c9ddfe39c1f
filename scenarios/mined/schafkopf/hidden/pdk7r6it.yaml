version: 1
id: pdk7r6it
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1350
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - E7 GK SZ EO H7 GA E9 EZ
  - GO E8 EU SO SA G9 HU SK
  - SU S9 G8 GU G7 H8 S7 HA
  - HO EK S8 HZ HK H9 GZ EA
  declarer: 1
  play: E7 E8 HA EA G7 GZ GA G9 EZ GO G8 EK HU H8 HO H7 HK EO EU SU E9 SK
  proof:
    good: {GU: 98}
    poor: {S9: 8, S7: 8}
    lead: {rollouts: 19, solves: 21}
