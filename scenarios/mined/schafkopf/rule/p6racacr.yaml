version: 1
id: p6racacr
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: wenz
  hands:
  - G9 S8 E8 EU H9 GZ EK EA
  - S9 SA HA HU SU GU SK GA
  - H8 E9 EO HO HK GK H7 S7
  - EZ GO HZ SZ G8 SO E7 G7
  declarer: 1
  play: EA SU E9 E7 GA GK G7 G9 HA H7 HZ
  traps: [herz-is-always-trump]
