version: 1
id: pusf47lp
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1400
question:
  ask: price
  contract: sauspiel-E
  hand: GO SA SO E7 HA SU SZ G9
  partner: GU HU H8 SK H7 H9 EZ EA
  points: 90
  tricks: 6
  kontras: 0
  traps: [defenders-need-31]
origin:
  hands:
  - HK EK E9 HZ GZ S7 GK E8
  - GO SA SO E7 HA SU SZ G9
  - GU HU H8 SK H7 H9 EZ EA
  - GA EU S9 S8 EO HO G8 G7
  declarer: 1
  play: E8 E7 EA EU GA GK G9 H7 GU EO HZ SU G7 GZ HA EZ GO H8 HO HK SA SK S8 S7 SZ H9 S9 E9 HU G8 EK SO
