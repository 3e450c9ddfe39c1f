version: 1
id: p3jy2gut
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: medium
rating: 1350
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - HU HZ SO SK H7 EU S7 GZ
  - HA H8 G9 G8 HK EZ SA SZ
  - E7 EO S8 GU H9 GK EA E8
  - SU GA S9 GO G7 HO EK E9
  declarer: 0
  play: HU HA GU HO GO H7 H8 H9 SU HZ HK EO GK GA GZ G8 E9 S7 EZ EA
  proof:
    good: {S8: 21}
    poor: {E8: 0, E7: 0}
    lead: {rollouts: 4, solves: 7}
