version: 1
id: pgeqrqno
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1010
question:
  ask: runners
  contract: solo-H
  hand: H9 EO SK H7 HU HA H8 GO
  traps: [two-runners-are-paid]
origin:
  hands:
  - SZ G7 GU E9 EZ E8 EU HK
  - S7 EA E7 SO G8 G9 S8 GK
  - H9 EO SK H7 HU HA H8 GO
  - GA GZ EK HZ S9 SA HO SU
  declarer: 2
  play: E8 EA HA EK EO SU HK SO GO HZ GU E7 H7 HO EU GK SA SZ S7 SK GA G7 G8 H8 HU S9 E9 G9 H9 GZ EZ S8
