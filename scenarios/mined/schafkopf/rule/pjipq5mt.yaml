version: 1
id: pjipq5mt
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1070
question:
  ask: payout
  contract: solo-H
  hand: E7 H9 GO HO GA EO HZ EA
  points: 88
  tricks: 6
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - E7 H9 GO HO GA EO HZ EA
  - EU HA G7 GK EK SO E9 H8
  - G8 SZ S8 S9 H7 EZ GU SU
  - SA GZ SK HK S7 HU G9 E8
  declarer: 0
  play: EO H8 H7 HK GO EU SU HU HO HA GU E8 GA G7 G8 G9 EA E9 EZ S7 E7 EK SZ SA GK S8 GZ HZ H9 SO S9 SK
