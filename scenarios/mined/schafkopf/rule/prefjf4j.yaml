version: 1
id: prefjf4j
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1170
question:
  ask: payout
  contract: sauspiel-G
  hand: E8 H7 SO SU E7 GU HA G7
  partner: H9 SK GA S7 GO EK SZ E9
  points: 87
  tricks: 5
  kontras: 0
  traps: [only-the-declarer-runs]
origin:
  hands:
  - H9 SK GA S7 GO EK SZ E9
  - HK HZ EZ GK EU SA S8 G8
  - E8 H7 SO SU E7 GU HA G7
  - HO EA HU H8 G9 GZ EO S9
  declarer: 2
  play: GO HK H7 H8 H9 HZ SO HO G9 GA G8 G7 S7 SA HA S9 SU HU E9 EU S8 E7 GZ SZ SK GK E8 EO EA EK EZ GU
