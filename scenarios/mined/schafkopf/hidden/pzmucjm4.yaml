version: 1
id: pzmucjm4
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: hard
rating: 1510
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - GK H8 E9 SA EZ S7 S9 HO
  - G9 SK H9 HK HU EO S8 GU
  - HA H7 HZ GO SZ GA SU GZ
  - EK G7 E8 E7 EU EA SO G8
  declarer: 1
  play: GK G9 GA G7 GO EU H8 HK SU SO HO EO GU HA G8 S7 S8 SZ
  proof:
    good: {EA: 0}
    poor: {EK: 0, E8: 0, E7: 0}
    lead: {rollouts: 13, solves: 13}
