version: 1
id: puw5lptw
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 900
question:
  ask: runners
  contract: sauspiel-G
  hand: HO G9 S7 SO SA EA HA GU
  partner: E8 EU GA HK GZ HU E9 SZ
  traps: [two-runners-are-paid]
origin:
  hands:
  - HO G9 S7 SO SA EA HA GU
  - E8 EU GA HK GZ HU E9 SZ
  - G8 H8 HZ H7 EK SU EZ S9
  - G7 S8 SK H9 EO GK E7 GO
  declarer: 0
  play: GU HK H7 H9 SO HU H8 GO G7 G9 GA G8 EU HZ EO HA S8 SA SZ S9 HO GZ SU E7 EA E8 EK GK S7 E9 EZ SK
