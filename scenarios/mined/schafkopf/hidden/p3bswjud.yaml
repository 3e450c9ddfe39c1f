version: 1
id: p3bswjud
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: medium
rating: 1360
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - E9 HO GU GA SA SO G7 GZ
  - HU GK GO S7 H9 SK HZ HK
  - H8 SU S8 H7 E7 EK EO SZ
  - EU G8 G9 S9 E8 EA EZ HA
  declarer: 1
  play: HO H9 H7 EU SO HK H8 HA GU HZ EO G8 E7 EZ E9 HU GO SU G9 SA
  proof:
    good: {GK: 100}
    poor: {S7: 69, SK: 60}
    lead: {rollouts: 9, solves: 35}
