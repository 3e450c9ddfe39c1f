version: 1
id: p5kgwkld
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 950
question:
  ask: price
  contract: sauspiel-E
  hand: G8 EK HA HO H8 HZ SO GZ
  partner: E8 H7 EA SA G7 GK EO E9
  points: 45
  tricks: 3
  kontras: 0
  traps: [runners-skip-gaps]
origin:
  hands:
  - SK SU S9 EZ H9 GA GO E7
  - G8 EK HA HO H8 HZ SO GZ
  - E8 H7 EA SA G7 GK EO E9
  - S8 SZ HK G9 GU HU S7 EU
  declarer: 1
  play: E7 EK EA HK G9 GA G8 G7 EZ SO E8 S7 H8 H7 HU H9 S8 S9 HA SA HO EO GU SU E9 SZ GO GZ SK HZ GK EU
