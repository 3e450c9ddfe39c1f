version: 1
id: pvoaslce
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1530
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - EU H8 HZ HU GZ SZ H9 EO
  - E7 GA EK SO HK E8 G8 GK
  - S8 SU HA S9 GU SA G7 G9
  - SK HO S7 E9 EA H7 GO EZ
  declarer: 0
  play: EO HK SU H7 HU SO HA HO EA HZ EK GU G7
  proof:
    good: {GO: 100}
    poor: {SK: 51, S7: 48, E9: 48, EZ: 41}
    lead: {rollouts: 12, solves: 14}
