version: 1
id: pozmstg5
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1360
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - G9 SU SA S7 E8 EU HZ EK
  - G7 SZ GZ EA HU H8 HK S9
  - GA GK G8 SO GU HA HO E9
  - EO S8 H7 E7 GO EZ H9 SK
  declarer: 2
  play: E8 EA E9 E7 HU GU H7 EU SA S9 HA S8 SO GO HZ H8 EZ EK
  proof:
    good: {HK: 100}
    poor: {GZ: 81, G7: 77, SZ: 51}
    lead: {rollouts: 13, solves: 27}
