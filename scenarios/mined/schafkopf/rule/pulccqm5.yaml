version: 1
id: pulccqm5
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1180
question:
  ask: payout
  contract: solo-H
  hand: H9 GA EO HO SA EA HU GU
  points: 55
  tricks: 5
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - SU SK HK E8 S9 S7 GO HZ
  - G7 H8 GK HA E7 EU S8 SO
  - GZ EK H7 G8 EZ SZ G9 E9
  - H9 GA EO HO SA EA HU GU
  declarer: 3
  play: E8 E7 E9 EA EO SU H8 H7 HU HZ EU SZ G7 G8 GA HK S7 S8 G9 SA GU GO HA GZ S9 GK EK H9 HO SK SO EZ
