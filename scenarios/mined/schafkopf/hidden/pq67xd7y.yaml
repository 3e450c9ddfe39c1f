version: 1
id: pq67xd7y
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: hard
rating: 1420
question:
  ask: hidden-card
  contract: solo-S
  hands:
  - GK E7 EO H9 H7 E8 EZ SZ
  - SA S8 SO SK EA EU HA HO
  - S7 EK GO GU E9 HZ SU G8
  - G9 GZ GA G7 HU H8 HK S9
  declarer: 1
  play: E7 EA E9 S9 GA GK SA G8 EU S7 HU SZ SO GO GZ EO EZ HO EK G7
  proof:
    good: {HA: 99}
    poor: {SK: 74, S8: 74}
    lead: {rollouts: 13, solves: 10}
