version: 1
id: pp4qubb6
game: schafkopf
kind: hidden
themes: [choosing-the-game]
difficulty: medium
rating: 1290
question:
  ask: hidden-game
  hand: GZ EU EA EO HO GO E7 SA
  seat: 2
  among: [announce solo-G, announce solo-S]
  proof:
    good: {announce solo-G: 87}
    poor: {announce solo-S: 67}
    lead: {rollouts: 20, solves: 38}
origin:
  hands:
  - HU E9 E8 HZ SZ S8 EZ SU
  - G7 S7 H8 SK GA GU H7 HA
  - GZ EU EA EO HO GO E7 SA
  - GK G8 S9 G9 H9 SO HK EK
