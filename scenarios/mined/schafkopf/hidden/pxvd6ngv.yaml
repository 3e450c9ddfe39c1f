version: 1
id: pxvd6ngv
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1210
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - GU H9 GZ GO HA E9 SU SO
  - H8 EZ SA HO GA E8 HU G8
  - G7 S8 EO HK S7 H7 SK SZ
  - GK HZ EK S9 EU E7 EA G9
  declarer: 0
  play: SU H8 H7 EU G9 GZ GA G7 HO HK HZ HA HU EO EA H9 S7 S9
  proof:
    good: {E9: 100}
    poor: {GO: 100, SO: 100, GU: 100}
    lead: {rollouts: 14, solves: 13}
