version: 1
id: pa6iznua
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1070
question:
  ask: payout
  contract: wenz
  hand: SA HU EA GA SU GU GZ HA
  points: 93
  tricks: 7
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - SA HU EA GA SU GU GZ HA
  - S7 SK EU HO S8 H8 H7 G9
  - HZ E7 EO EK HK S9 E8 E9
  - EZ H9 GO GK G7 SZ SO G8
  declarer: 0
  play: EA EU EK EZ G9 S9 G7 GA HA H7 HK H9 SA S7 E7 SO GZ H8 E8 G8 GU S8 E9 GO HU HO EO GK SU SK HZ SZ
