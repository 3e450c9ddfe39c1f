version: 1
id: pcmvbebj
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1380
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - SZ H7 GZ HK G7 H9 GA GU
  - HO EO SK EZ E9 S7 E8 HU
  - EK G9 G8 EA SU S9 EU SA
  - HA E7 H8 GK S8 GO SO HZ
  declarer: 3
  play: GU EO SU H8 E8 EA E7 HK H9 HU EU SO GO H7 HO G8 S8 SZ
  proof:
    good: {SK: 0}
    poor: {S7: 0}
    lead: {rollouts: 7, solves: 8}
