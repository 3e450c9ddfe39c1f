version: 1
id: p2q62hw4
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1060
question:
  ask: runners
  contract: sauspiel-S
  hand: SZ GA H9 SO S9 HZ GK HU
  partner: E8 G8 S8 HO GU SA EU H8
  traps: [only-the-declarer-runs]
origin:
  hands:
  - SZ GA H9 SO S9 HZ GK HU
  - E8 G8 S8 HO GU SA EU H8
  - H7 SK EA GO EO G9 EK S7
  - GZ E9 EZ HK G7 SU E7 HA
  declarer: 0
  play: HU H8 H7 SU H9 GU GO HK S7 HA S9 SA E7 HZ E8 EK GA G8 G9 G7 GK S8 EA GZ E9 SO EU EO SK EZ SZ HO
