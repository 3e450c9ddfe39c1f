version: 1
id: p3sajo6c
game: schafkopf
kind: hidden
themes: [going-high]
difficulty: easy
rating: 950
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - H8 G8 S8 HZ EO GU E7 EK
  - H7 GZ HO G9 E9 SU SO GK
  - SA H9 G7 SZ GO S9 HA E8
  - EU EZ S7 HK SK EA HU GA
  declarer: 1
  play: E7 E9 E8 EA EU H8 H7 H9 HU HZ SO GO SA S7 S8 SU G9 G7 GA G8 HK
  proof:
    good: {EO: 80}
    poor: {GU: 50}
    lead: {rollouts: 32, solves: 27}
