version: 1
id: pfj2ilsb
game: schafkopf
kind: hidden
themes: [which-trump]
difficulty: hard
rating: 1410
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - EK HU SZ E8 EZ HA H7 GU
  - S7 E7 H9 GA G8 HO G9 G7
  - GO SA SU E9 GK S8 HZ EO
  - GZ SK HK S9 SO EU EA H8
  declarer: 2
  play: E8 E7 E9 EA GZ HA GA GK EK S7 S8 SK H7 H9 SU EU S9 SZ G7 SA
  proof:
    good: {HZ: 51}
    poor: {EO: 8, GO: 8}
    lead: {rollouts: 50, solves: 24}
