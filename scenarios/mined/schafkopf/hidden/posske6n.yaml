version: 1
id: posske6n
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: medium
rating: 1000
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - EA S7 H7 GZ GO G7 GA GK
  - H9 HO EK E8 SU EZ EO HA
  - G8 SA E9 S9 HZ E7 G9 GU
  - SO SZ EU HU SK S8 HK H8
  declarer: 1
  play: GA EZ G8 HU S8 S7 EK S9 EO E7 EU EA SU GU SO GO GZ HO G9 H8
  proof:
    good: {HA: 62}
    poor: {E8: 0, H9: 0}
    lead: {rollouts: 30, solves: 30}
