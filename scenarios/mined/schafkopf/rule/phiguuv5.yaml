version: 1
id: phiguuv5
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 900
question:
  ask: runners
  contract: sauspiel-G
  hand: HO H8 H7 SU EU H9 G7 S9
  partner: GU SO G8 GA S7 EA E9 HK
  traps: [two-runners-are-paid]
origin:
  hands:
  - HO H8 H7 SU EU H9 G7 S9
  - E8 GO SA HZ EO HU S8 E7
  - HA EZ GK G9 SZ SK GZ EK
  - GU SO G8 GA S7 EA E9 HK
  declarer: 0
  play: SU HZ HA HK EU GO EZ GU SA SK S7 S9 S8 SZ EA H7 H8 HU G9 SO E9 G7 E7 EK GK GA H9 EO E8 GZ G8 HO
