version: 1
id: pdw7rj77
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1060
question:
  ask: runners
  contract: sauspiel-E
  hand: H9 SO SK HZ EK H7 SU SA
  partner: EA HO G7 HU GU GZ EZ G8
  traps: [only-the-declarer-runs]
origin:
  hands:
  - H9 SO SK HZ EK H7 SU SA
  - S7 HK SZ S8 HA E8 EU GK
  - EA HO G7 HU GU GZ EZ G8
  - E9 GA EO GO E7 H8 G9 S9
  declarer: 0
  play: SU HA HO H8 GU GO H7 HK E7 EK E8 EA HU EO H9 EU GA HZ GK GZ SA S7 EZ S9 SK S8 G7 E9 SO SZ G8 G9
