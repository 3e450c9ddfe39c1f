version: 1
id: pglueasi
game: schafkopf
kind: hidden
themes: [drawing-trumps]
difficulty: hard
rating: 1700
question:
  ask: hidden-card
  contract: wenz
  hands:
  - EK SU G9 GU H7 S7 E8 H9
  - S9 H8 G7 S8 GA EO G8 SK
  - EZ HO E7 GK SZ GO GZ SA
  - EA EU HU HA SO HK E9 HZ
  declarer: 3
  play: G9 GA GZ HU EA E8 EO E7
  proof:
    good: {EU: 80}
    poor:
      HA: 43
      HZ: 41
      HK: 30
      E9: 20
      SO: 15
    lead: {rollouts: 36, solves: 27}
