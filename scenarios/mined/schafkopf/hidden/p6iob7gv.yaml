version: 1
id: p6iob7gv
game: schafkopf
kind: hidden
themes: [drawing-trumps]
difficulty: hard
rating: 1710
question:
  ask: hidden-card
  contract: wenz
  hands:
  - E8 HK EO HA SO G7 SA H8
  - GK S8 S9 GZ EU SZ GU GA
  - GO EK EA HO HZ S7 E7 HU
  - H7 EZ H9 G8 G9 SU SK E9
  declarer: 1
  play: SA S8 S7 SK HA GU HO H7
  proof:
    good: {EU: 75}
    poor: {SZ: 23, GZ: 21, GA: 17, GK: 15, S9: 3}
    lead: {rollouts: 51, solves: 26}
