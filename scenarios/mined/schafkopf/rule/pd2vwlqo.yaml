version: 1
id: pd2vwlqo
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1270
question:
  ask: payout
  contract: sauspiel-S
  hand: H8 HU SK GU HK H9 GO S8
  partner: SZ SA HZ GK G9 GA EZ G7
  points: 60
  tricks: 4
  kontras: 0
  traps: [sixty-wins]
origin:
  hands:
  - SO E7 HA E8 HO H7 S9 S7
  - H8 HU SK GU HK H9 GO S8
  - E9 GZ EO EU SU EK G8 EA
  - SZ SA HZ GK G9 GA EZ G7
  declarer: 1
  play: S7 S8 SU SA EA EZ E7 HK HU EU HZ HA E9 SZ E8 H8 GU EO G7 H7 EK GK S9 H9 SK GZ G9 SO HO GO G8 GA
