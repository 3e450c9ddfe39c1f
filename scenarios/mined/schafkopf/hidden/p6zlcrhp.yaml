version: 1
id: p6zlcrhp
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1180
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - HA EA HO SK E9 EO E8 HU
  - HK H9 G7 G8 GZ SZ EK SU
  - EZ HZ SO S8 E7 S9 SA GU
  - S7 H7 GO GA GK H8 G9 EU
  declarer: 0
  play: EO H9 HZ H7 HU HK SO H8 GU GO
  proof:
    good: {HA: 86}
    poor: {HO: 66}
    lead: {rollouts: 21, solves: 20}
