version: 1
id: pzsaivkm
game: schafkopf
kind: hidden
themes: [keeping-trumps]
difficulty: hard
rating: 1420
question:
  ask: hidden-card
  contract: solo-S
  hands:
  - HK H9 H8 HA EA S8 SA G8
  - E7 H7 GZ GK EK G9 S9 GU
  - EZ GO G7 E8 HU SK E9 GA
  - HO SZ EO S7 HZ SU EU SO
  declarer: 3
  play: EA E7 E8 SZ EO S8 S9 HU HO SA GU GO GA S7 G8 G9 SO H8 H7 SK
  proof:
    good: {HZ: 96}
    poor: {EU: 69, SU: 69}
    lead: {rollouts: 26, solves: 23}
