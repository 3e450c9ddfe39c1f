version: 1
id: psnc4mrs
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  contract: sauspiel-S
  hands:
  - H9 H7 E9 SK S7 HO GA G8
  - EO HK SA GU E7 G9 G7 EA
  - S9 SO HZ E8 GZ S8 EZ HA
  - EU SZ SU GK H8 HU EK GO
  declarer: 3
  play: S7 SA S8
  traps: [trump-follows-its-suit]
