version: 1
id: pax7icfb
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1360
question:
  ask: price
  contract: sauspiel-G
  hand: GK HK EO EA HA H7 G7 GO
  partner: GA SK G8 G9 SZ SO E8 HO
  points: 120
  tricks: 8
  kontras: 0
  traps: [schwarz-replaces-schneider]
origin:
  hands:
  - GA SK G8 G9 SZ SO E8 HO
  - GK HK EO EA HA H7 G7 GO
  - H9 SU E7 GZ S7 EK SA HU
  - H8 GU S8 HZ S9 EZ E9 EU
  declarer: 1
  play: HO HA H9 H8 SO HK SU GU E8 EA E7 E9 EO HU EU SZ GO S7 HZ SK G7 GZ S8 GA G8 GK EK S9 H7 SA EZ G9
