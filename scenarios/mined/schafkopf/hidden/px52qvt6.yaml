version: 1
id: px52qvt6
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1480
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - EU S9 SO S7 EO EK HA GZ
  - S8 HU E7 HZ SK SZ H7 HK
  - GU G8 EA HO GO H9 E8 E9
  - GK GA SA SU H8 G9 EZ G7
  declarer: 2
  play: GZ HZ G8 GA E7 E8 EZ EK SU
  proof:
    good: {EU: 82, SO: 81}
    poor: {HA: 51, EO: 43}
    lead: {rollouts: 6, solves: 6}
