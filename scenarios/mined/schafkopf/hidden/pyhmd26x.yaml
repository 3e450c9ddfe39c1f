version: 1
id: pyhmd26x
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1330
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - HU E8 EK H9 SO H8 E9 HA
  - E7 EU GA S7 HZ G7 S8 EO
  - G9 SK SA GO SU SZ GK S9
  - HK G8 GU H7 HO EA EZ GZ
  declarer: 0
  play: HU HZ GO H7 SA HK HA S7 H8 EU SU HO GU H9 EO
  proof:
    good: {SZ: 2}
    poor: {G9: 1, GK: 1, SK: 1, S9: 1}
    lead: {rollouts: 18, solves: 19}
