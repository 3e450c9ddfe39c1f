version: 1
id: pkkxu3xq
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: easy
rating: 950
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - EA GU GK H8 SU SK G9 G8
  - E7 GZ SA E8 S7 EO EU S9
  - EZ HZ H7 GA E9 GO SZ HA
  - HO S8 EK H9 HU HK G7 SO
  declarer: 3
  play: GU EU H7 SO HU H8 EO HA E7 E9 EK EA SU E8 GO H9 GA G7 G8 GZ SZ S8 SK
  proof:
    good: {SA: 100}
    poor: {S9: 1, S7: 1}
    lead: {rollouts: 55, solves: 53}
