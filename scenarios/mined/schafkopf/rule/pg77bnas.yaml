version: 1
id: pg77bnas
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1120
question:
  ask: payout
  contract: sauspiel-G
  hand: G7 E8 SO SU EA EU G9 HO
  partner: GA EZ G8 GK E9 S8 SZ H7
  points: 23
  tricks: 1
  kontras: 0
  traps: [two-runners-are-paid]
origin:
  hands:
  - G7 E8 SO SU EA EU G9 HO
  - GA EZ G8 GK E9 S8 SZ H7
  - GZ HZ SK HA HK SA HU H9
  - H8 EO GU S9 E7 GO S7 EK
  declarer: 0
  play: SU H7 HU H8 GZ GU G7 GA E7 EA EZ HA SA S7 EU SZ SO S8 HZ GO S9 E8 E9 SK H9 EO HO G8 EK G9 GK HK
