version: 1
id: pkybbmnu
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: hard
rating: 1490
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: solo-G
  hands:
  - SK HU H8 GA E9 S9 EZ SZ
  - S8 EK HK E8 GZ SU HA HO
  - E7 G9 EO GK SO G8 EA G7
  - GU HZ H7 GO EU SA S7 H9
  declarer: 2
  play: S9 S8 GK S7 EO GU HU SU G7 EU GA GZ H7 H8 HA G8 G9 GO
  proof:
    good: {SZ: 49}
    poor: {SK: 21, EZ: 18, E9: 16}
    lead: {rollouts: 27, solves: 18}
