version: 1
id: pbdl3dnj
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: medium
rating: 1170
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - H8 G7 E8 GO HK E7 GU GK
  - EK SO EZ S9 HZ SZ SA HU
  - S8 HA H9 HO G9 E9 EO GA
  - EU EA SU H7 GZ S7 SK G8
  declarer: 2
  play: E7 EK E9 EA EU H8 SO HO EO H7 HK HU H9 SU GU HZ GO SA HA S7 G7 S9
  proof:
    good: {G9: 96}
    poor: {GA: 70}
    lead: {rollouts: 22, solves: 15}
