version: 1
id: pfivtdg3
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: hard
rating: 1470
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - SZ S9 GU E9 G9 EA EK H7
  - SA S7 EZ G8 HK HZ EO H8
  - G7 GK E7 GO HA SU GA SK
  - E8 GZ HO HU EU H9 S8 SO
  declarer: 3
  play: G9 G8 GA GZ GO H9 H7 H8 SU HU GU HZ EA EZ E7 E8 E9 S7 SK S8
  proof:
    good: {SZ: 65}
    poor: {S9: 35, EK: 31}
    lead: {rollouts: 4, solves: 6}
