version: 1
id: pjdq6p5t
game: schafkopf
kind: hidden
themes: [going-high]
difficulty: hard
rating: 1510
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - EO SZ HK EA S8 S7 G8 E7
  - HZ EU GK E8 EZ H7 HU HO
  - H8 EK S9 G7 GU GO G9 SK
  - H9 SO GZ SA E9 HA SU GA
  declarer: 1
  play: G8 GK G7 GA SO HK H7 GO G9 GZ EO E8 EA EZ EK E9 E7
  proof:
    good: {HU: 80}
    poor: {HO: 62, EU: 61, HZ: 45}
    lead: {rollouts: 12, solves: 16}
