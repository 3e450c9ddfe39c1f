version: 1
id: pvkjjtvb
game: schafkopf
kind: hidden
themes: [drawing-trumps]
difficulty: hard
rating: 1720
question:
  ask: hidden-card
  contract: wenz
  hands:
  - H8 G8 H9 SO SA H7 GO SZ
  - S9 GZ EK EA EZ GU SK GK
  - GA EU E9 HA HK E8 HZ HU
  - EO S8 G9 SU G7 E7 S7 HO
  declarer: 2
  play: SA SK HU S7 GA G7 G8 GK
  proof:
    good: {EU: 78}
    poor:
      HA: 43
      HZ: 35
      HK: 31
      E9: 16
      E8: 16
    lead: {rollouts: 35, solves: 22}
