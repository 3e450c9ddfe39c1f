version: 1
id: p4dfayer
game: schafkopf
kind: hidden
themes: [drawing-trumps]
difficulty: medium
rating: 1180
question:
  ask: hidden-card
  contract: wenz
  hands:
  - S8 SA H7 S7 G8 E7 G9 SO
  - H8 HZ S9 EZ HA GU EA EU
  - SK E9 GZ GO H9 E8 SZ GA
  - SU HK EO EK HO HU G7 GK
  declarer: 1
  play: SA S9 SZ EK S7 H8 SK HK GA GK G8 GU EA E8 EO E7 HA H9 HO H7
  proof:
    good: {EU: 65}
    poor: {EZ: 1, HZ: 1}
    lead: {rollouts: 48, solves: 74}
